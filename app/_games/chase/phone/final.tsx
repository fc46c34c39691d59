import { moneyOf } from '@/lib/money';
import { isSpent } from '@/lib/timing/countdown';
import { t } from '../../../_language/say';
import { PadButton } from '../../../_phone/pad-button';
import { PadLabel } from '../../../_phone/pad-label';
import { Waiting } from '../../../_phone/waiting';
import { ClockText } from '../../../_ui/clock-text';
import type { RoundProps } from '../props';

function Buzzer({ round, me, pressed }: Pick<RoundProps<'finalTeam'>, 'round'> & { me: string; pressed: boolean }) {
  const winner = round.finalists.find(({ id }) => id === round.buzzed);
  if (winner?.id === me)
    return (
      <Waiting title={t('You’re first!')} tone="bg-good-deep">
        {t('Say your answer.')}
      </Waiting>
    );
  if (winner)
    return (
      <Waiting title={winner.name}>{t('under a name|was first. You can buzz again at the next question.')}</Waiting>
    );
  const { running } = round.clock;
  return (
    <>
      <p className="flex justify-between px-2 text-2xl font-black">
        <span>{t('{count, plural, one {# step} other {# steps}}', { count: round.teamSteps })}</span>
        <ClockText clock={round.clock} />
      </p>
      <PadButton
        repeats
        chord=" "
        action="chase.buzz"
        disabled={!running || pressed}
        className="bg-gold text-ink-950 flex-1 rounded-[3rem]"
      >
        <PadLabel>{pressed ? '…' : t('verb|Buzz')}</PadLabel>
        {!running && <span className="font-bold">{t('after buzz|when the clock starts')}</span>}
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
  const steps = t('{count, plural, one {# step} other {# steps}}', { count: round.teamSteps });
  if (round.phase === 'finalSetup') {
    const choosing = round.finalists.length === 0 && game.contestants.some(({ id }) => id === me);
    const task = choosing
      ? t('Choose one of you to play for all, and tell the host.')
      : finalist
        ? t('Tell the host: set A or set B?')
        : t('Watch the big screen.');
    return (
      <Waiting title={t('The Final Chase')}>
        {t('{amount} is at stake.', { amount: moneyOf(game.pot, game.currency) })} {task}
      </Waiting>
    );
  }
  if (round.phase === 'finalTeam') {
    if (isSpent(round.clock)) return <Waiting title={steps}>{t('Time is up. The Chaser plays next.')}</Waiting>;
    if (finalist && round.finalists.length > 1) return <Buzzer round={round} me={me} pressed={pressed} />;
    return (
      <Waiting title={steps} tone={finalist ? 'bg-team-deep' : undefined}>
        {finalist ? t('You play alone. Answer out loud!') : t('The team is building its lead.')}
      </Waiting>
    );
  }
  if (round.offered && finalist)
    return (
      <Waiting title={t('Pushback!')} tone="bg-team-deep">
        <p className="line-clamp-6 font-bold">{round.attempt?.text}</p>
        {t('Confer, and give the host one answer.')}
      </Waiting>
    );
  const mine = game.chaser.id === me;
  return (
    <Waiting
      title={t('steps|{steps, plural, one {# to go} other {# to go}}', { steps: round.teamSteps - round.chaserSteps })}
      tone={mine ? 'bg-rival-deep' : undefined}
    >
      <p>{mine ? t('Your round. Answer out loud!') : t('{chaser} is chasing.', { chaser: game.chaser.name })}</p>
      <ClockText clock={round.clock} className="mt-2.5 block text-5xl leading-tight font-black" />
    </Waiting>
  );
}

export function ResultPad({ game, round, me }: RoundProps<'result'> & { me: string }) {
  const share = round.shares.find(({ id }) => id === me);
  if (share)
    return (
      <Waiting title={t('You win {amount}', { amount: moneyOf(share.amount, game.currency) })} tone="bg-good-deep">
        {t('You outran the Chaser.')}
      </Waiting>
    );
  if (round.winner === 'team')
    return (
      <Waiting title={t('{team} wins', { team: game.teamName })}>
        {t('They take {amount}.', { amount: moneyOf(game.pot, game.currency) })}
      </Waiting>
    );
  const mine = game.chaser.id === me;
  return (
    <Waiting title={mine ? t('You win') : t('{player} wins', { player: game.chaser.name })} tone="bg-rival-deep">
      {t('The team has been caught.')}
    </Waiting>
  );
}
