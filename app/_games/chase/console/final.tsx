import type { ReactNode } from 'react';
import { formatMoney } from '@/lib/money';
import { listOf } from '@/lib/words';
import { ControlButton } from '../../../_console/control-button';
import { Figure, RoundBar } from '../../../_console/round-bar';
import { FitText } from '../../../_ui/fit-text';
import { verdictOn } from '../audience-words';
import { ClockDesk, QuickFire, type PanelProps } from './parts';

function Steps({ teamSteps, chaserSteps }: { teamSteps: number; chaserSteps: number }) {
  return (
    [
      ['team', teamSteps],
      ['chaser', chaserSteps],
    ] as const
  ).map(([side, steps]) => (
    <div key={side} className="flex shrink-0 items-center gap-2">
      <Figure label={side === 'team' ? 'Team' : 'Chaser'}>
        <span className={side === 'team' ? 'text-team' : 'text-rival'}>{steps}</span>
      </Figure>
      <div className="grid gap-1">
        <ControlButton control={`chase.correctSteps:${side}Up`}>+1</ControlButton>
        <ControlButton control={`chase.correctSteps:${side}Down`}>−1</ControlButton>
      </div>
    </div>
  ));
}

function Statement({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="card flex flex-1 flex-col justify-center gap-4 p-8 text-center text-2xl">
      <FitText max={56} min={20} className="h-24 font-extrabold">
        {title}
      </FitText>
      {children}
    </section>
  );
}

export function FinalSetup({ game, round }: PanelProps<'finalSetup'>) {
  const finalists = listOf(round.finalists.map(({ name }) => name));
  return (
    <>
      <RoundBar round="Final Chase" who={game.teamName}>
        <Steps {...round} />
      </RoundBar>
      <Statement title={finalists ? 'Set A or set B?' : 'Who plays for everyone?'}>
        <p>
          {finalists || 'All were caught. One of them'} will play for {formatMoney(game.pot, game.currency)}.
        </p>
      </Statement>
    </>
  );
}

export function FinalRound({ game, round }: PanelProps<'finalTeam' | 'finalChaser'>) {
  const chasing = round.phase === 'finalChaser';
  const first = chasing ? undefined : round.finalists.find(({ id }) => id === round.buzzed);
  const who = chasing
    ? round.offered
      ? 'Offered to the team'
      : game.chaser.name
    : first
      ? `${first.name} buzzed`
      : game.teamName;
  return (
    <>
      <RoundBar round={chasing ? 'Final Chase: the Chaser' : 'Final Chase: the team'} who={who}>
        <Steps {...round} />
        <ClockDesk clock={round.clock} toggle="chase.toggleClock" />
      </RoundBar>
      <QuickFire questions={game.secrets.questions} />
    </>
  );
}

export function Result({ game, round }: PanelProps<'result'>) {
  const { honours } = game.audience;
  return (
    <>
      <RoundBar round="The result" who={`${game.teamName} v ${game.chaser.name}`}>
        <Steps {...round} />
      </RoundBar>
      <Statement
        title={
          round.winner === 'team'
            ? `${game.teamName} wins ${formatMoney(game.pot, game.currency)}`
            : `${game.chaser.name} wins`
        }
      >
        <ul>
          {round.shares.map(({ id, name, amount }) => (
            <li key={id}>
              <bdi>{name}</bdi>: <b>{formatMoney(amount, game.currency)}</b>
            </li>
          ))}
        </ul>
        {honours && (
          <p tabIndex={0} className="text-mist max-h-28 overflow-y-auto text-lg">
            {verdictOn(honours)} {honours.beat > 0 && listOf(honours.best.map(({ name }) => name))}
          </p>
        )}
      </Statement>
    </>
  );
}
