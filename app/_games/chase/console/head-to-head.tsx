import { Check, Users } from 'lucide-react';
import { moneyOf } from '@/lib/money';
import { msg } from '@/lib/language/words';
import { LETTERS, SIDES, type Letter, type Side } from '@/lib/games/chase/board';
import { say, t } from '../../../_language/say';
import { Extras } from '../../../_console/question-extras';
import { Figure, RoundBar } from '../../../_console/round-bar';
import { useDesk, useDeskState } from '../../../_console/use-desk';
import { classes } from '../../../_ui/classes';
import { FitMaths } from '../../../_ui/maths/maths';
import { Board } from './board';
import { Amount, ClockDesk, type PanelProps } from './parts';

type Props = PanelProps<'headToHead'>;

const STAGES = {
  waiting: msg('Not on the display yet'),
  question: msg('The question is on the display'),
  locking: msg('The answers are on the display'),
  revealing: msg('question|Revealing'),
};

const LOCKS = {
  open: msg('after a name|thinking'),
  locked: msg('after a name|locked in'),
  forfeit: msg('after a name|out of time'),
};

const OUTCOMES = { home: msg('Head to Head: home'), caught: msg('Head to Head: caught') };

/** With secrets hidden, this is exactly what the room has seen. */
function visibleTurn({ game: { secrets, audience }, round: { turn } }: Props, hidden: boolean) {
  if (hidden || !secrets.turn) {
    const { correct, ...letters } = turn.revealed;
    return { text: turn.text ?? t('question|Hidden'), options: turn.options, correct, letters, split: audience.split };
  }
  const { question, correct, letters } = secrets.turn;
  return {
    text: question?.text ?? t('No questions are left. Read your own.'),
    options: question?.options,
    correct,
    letters,
    split: audience.votes > 0 ? secrets.split : null,
  };
}

function Question({ names, ...props }: Props & { names: Record<Side, string> }) {
  const { stage, locks } = props.round.turn;
  const { text, options, correct, letters, split } = visibleTurn(
    props,
    useDeskState((state) => state.secretsHidden),
  );
  const choosers = (letter: Letter) => SIDES.filter((side) => letters[side] === letter);
  return (
    <section aria-label={t('Question')} className="card flex min-w-0 flex-1 flex-col gap-2 p-4">
      <p className="text-mist flex gap-4 text-sm font-semibold whitespace-pre">
        <span className="mr-auto shrink-0">{say(STAGES[stage])}</span>
        {(stage === 'locking' || stage === 'revealing') &&
          SIDES.map((side) => (
            <span key={side} className={classes('flex min-w-0', locks[side] === 'locked' && 'text-gold')}>
              <bdi className="truncate">{names[side]}</bdi>: {say(LOCKS[locks[side]])}
            </span>
          ))}
      </p>
      <FitMaths max={40} min={13} align="start" className="flex-[2.4_1_0] leading-[1.15] font-bold">
        {text}
      </FitMaths>
      {LETTERS.map((letter, place) => (
        <div
          key={letter}
          data-correct={letter === correct ? letter : undefined}
          className={classes(
            'flex min-h-0 flex-1 items-center gap-3 rounded-lg px-3 py-1',
            letter === correct ? 'bg-good-deep' : 'bg-ink-800',
          )}
        >
          <span className="w-7 text-2xl font-black">{letter}</span>
          <FitMaths max={32} min={12} align="start" className="flex-1 self-stretch leading-[1.1] font-bold">
            {options?.[place]}
          </FitMaths>
          {choosers(letter).map((side) => (
            <bdi
              key={side}
              className={classes(
                'max-w-32 truncate rounded-full border border-white px-3 text-sm font-bold',
                side === 'chaser' ? 'bg-rival-deep' : 'bg-team-deep',
              )}
            >
              {names[side]}
            </bdi>
          ))}
          {letter === correct && <Check aria-label={t('verdict|Correct')} strokeWidth={4} />}
          {split && (
            <span
              title={t('Votes from the audience')}
              className="flex w-14 shrink-0 items-center justify-between font-bold"
            >
              <Users size={16} />
              {split[letter]}
            </span>
          )}
        </div>
      ))}
      <Extras question={props.game.secrets.turn?.question} />
    </section>
  );
}

export function HeadToHead({ game, round }: Props) {
  const { desk } = useDesk();
  const names = { contestant: round.contestant.name, chaser: game.chaser.name };
  return (
    <>
      <RoundBar
        round={round.outcome ? say(OUTCOMES[round.outcome]) : t('Head to Head')}
        who={t('{name} v {chaser}', { name: names.contestant, chaser: names.chaser })}
      >
        <Figure label={t('chase|Playing for')}>
          <Amount
            name="amount"
            amount={round.amount}
            currency={game.currency}
            onCommit={(amount) => desk.submit('chase.setAmount', { amount })}
          />
        </Figure>
        {game.audience.votes > 0 && <Figure label={t('Votes')}>{game.audience.votes}</Figure>}
        <Figure label={t('chase|Pot')}>{say(moneyOf(game.pot, game.currency))}</Figure>
        <ClockDesk clock={round.turn.clock} toggle="chase.toggleLockClock" />
      </RoundBar>
      <div className="flex min-h-0 flex-1 gap-3">
        <Board steps={round.steps} names={names} />
        <Question game={game} round={round} names={names} />
      </div>
    </>
  );
}
