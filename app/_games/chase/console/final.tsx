import type { ReactNode } from 'react';
import { moneyOf } from '@/lib/money';
import { listOf } from '@/lib/language/words';
import { say, t } from '../../../_language/say';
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
      <Figure label={side === 'team' ? t('Team') : t('Chaser')}>
        <span className={side === 'team' ? 'text-team' : 'text-rival'}>{steps}</span>
      </Figure>
      <div className="grid gap-1">
        {/* eslint-disable-next-line showcaller/prose -- the id of a control */}
        <ControlButton control={`chase.correctSteps:${side}Up`}>+1</ControlButton>
        {/* eslint-disable-next-line showcaller/prose -- the id of a control */}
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
  const finalists = round.finalists.map(({ name }) => name);
  const amount = moneyOf(game.pot, game.currency);
  return (
    <>
      <RoundBar round={t('Final Chase')} who={game.teamName}>
        <Steps {...round} />
      </RoundBar>
      <Statement title={finalists.length > 0 ? t('Set A or set B?') : t('Who plays for everyone?')}>
        <p>
          {finalists.length > 0
            ? t('{count, plural, one {{names} will} other {{names} will}} play for {amount}.', {
                count: finalists.length,
                names: listOf(finalists),
                amount,
              })
            : t('All were caught. One of them will play for {amount}.', { amount })}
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
      ? t('Offered to the team')
      : game.chaser.name
    : first
      ? t('{name} buzzed', { name: first.name })
      : game.teamName;
  return (
    <>
      <RoundBar round={chasing ? t('Final Chase: the Chaser') : t('Final Chase: the team')} who={who}>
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
      <RoundBar round={t('The result')} who={t('{name} v {chaser}', { name: game.teamName, chaser: game.chaser.name })}>
        <Steps {...round} />
      </RoundBar>
      <Statement
        title={
          round.winner === 'team'
            ? t('{team} wins {amount}', { team: game.teamName, amount: moneyOf(game.pot, game.currency) })
            : t('{player} wins', { player: game.chaser.name })
        }
      >
        <ul>
          {round.shares.map(({ id, name, amount }) => (
            <li key={id}>
              <bdi>{name}</bdi>: <b>{say(moneyOf(amount, game.currency))}</b>
            </li>
          ))}
        </ul>
        {honours && (
          <p tabIndex={0} className="text-mist max-h-28 overflow-y-auto text-lg">
            {verdictOn(honours)} {honours.beat > 0 && say(listOf(honours.best.map(({ name }) => name)))}
          </p>
        )}
      </Statement>
    </>
  );
}
