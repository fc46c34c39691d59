import { isSpent } from '@/lib/timing/countdown';
import { formatMoney } from '@/lib/money';
import { countOf } from '@/lib/words';
import { PadButton } from '../../../_phone/pad-button';
import { Waiting } from '../../../_phone/waiting';
import { ClockText } from '../../../_ui/clock-text';
import type { RoundProps } from '../props';

function Buzzer({ round, me, pressed }: Pick<RoundProps<'finalTeam'>, 'round'> & { me: string; pressed: boolean }) {
  const winner = round.finalists.find(({ id }) => id === round.buzzed);
  if (winner?.id === me)
    return (
      <Waiting title="You’re first!" tone="bg-good-deep">
        Say your answer.
      </Waiting>
    );
  if (winner) return <Waiting title={winner.name}>was first. You can buzz again at the next question.</Waiting>;
  const { running } = round.clock;
  return (
    <>
      <p className="flex justify-between px-2 text-2xl font-black">
        <span>{countOf(round.teamSteps, 'step')}</span>
        <ClockText clock={round.clock} />
      </p>
      <PadButton
        repeats
        chord=" "
        action="chase.buzz"
        disabled={!running || pressed}
        className="bg-gold text-ink-950 flex-1 rounded-[3rem]"
      >
        <span className="headline block text-6xl">{pressed ? '…' : 'Buzz'}</span>
        {!running && <span className="font-bold">when the clock starts</span>}
      </PadButton>
    </>
  );
}

export function FinalPad({
  game,
  round,
  me,
  pressed,
}: RoundProps<'finalSetup' | 'finalTeam' | 'finalChaser'> & { me: string; pressed: boolean }) {
  const finalist = round.finalists.some(({ id }) => id === me);
  const steps = countOf(round.teamSteps, 'step');
  if (round.phase === 'finalSetup') {
    const choosing = round.finalists.length === 0 && game.contestants.some(({ id }) => id === me);
    const task = choosing
      ? 'Choose one of you to play for all, and tell the host.'
      : finalist
        ? 'Tell the host: set A or set B?'
        : 'Watch the big screen.';
    return (
      <Waiting title="The Final Chase">
        {formatMoney(game.pot, game.currency)} is at stake. {task}
      </Waiting>
    );
  }
  if (round.phase === 'finalTeam') {
    if (isSpent(round.clock)) return <Waiting title={steps}>Time is up. The Chaser plays next.</Waiting>;
    if (finalist && round.finalists.length > 1) return <Buzzer round={round} me={me} pressed={pressed} />;
    return (
      <Waiting title={steps} tone={finalist ? 'bg-team-deep' : undefined}>
        {finalist ? 'You play alone. Answer out loud!' : 'The team is building its lead.'}
      </Waiting>
    );
  }
  if (round.offered && finalist)
    return (
      <Waiting title="Pushback!" tone="bg-team-deep">
        <p className="line-clamp-6 font-bold">{round.attempt?.text}</p>
        Confer, and give the host one answer.
      </Waiting>
    );
  const mine = game.chaser.id === me;
  return (
    <Waiting title={`${round.teamSteps - round.chaserSteps} to go`} tone={mine ? 'bg-rival-deep' : undefined}>
      <p>{mine ? 'Your round. Answer out loud!' : `${game.chaser.name} is chasing.`}</p>
      <ClockText clock={round.clock} className="mt-2.5 block text-5xl leading-tight font-black" />
    </Waiting>
  );
}

export function ResultPad({ game, round, me }: RoundProps<'result'> & { me: string }) {
  const share = round.shares.find(({ id }) => id === me);
  if (share)
    return (
      <Waiting title={`You win ${formatMoney(share.amount, game.currency)}`} tone="bg-good-deep">
        You outran the Chaser.
      </Waiting>
    );
  if (round.winner === 'team')
    return <Waiting title={`${game.teamName} wins`}>They take {formatMoney(game.pot, game.currency)}.</Waiting>;
  const mine = game.chaser.id === me;
  return (
    <Waiting title={mine ? 'You win' : `${game.chaser.name} wins`} tone="bg-rival-deep">
      The team has been caught.
    </Waiting>
  );
}
