import { moneyOf } from '@/lib/money';
import { msg } from '@/lib/language/words';
import { HOME, OFFERS, STARTING_STEP, type Letter } from '@/lib/games/chase/board';
import { say, t } from '../../../_language/say';
import { PadButton } from '../../../_phone/pad-button';
import { Waiting } from '../../../_phone/waiting';
import { FitText } from '../../../_ui/fit-text';
import type { RoundProps } from '../props';
import { Answers } from './answers';
import { Marked, PlayAlong } from './play-along';

const OFFER_LOOKS = {
  high: [msg('offer|Higher'), 'bg-gold text-ink-950'],
  middle: [msg('chase|Your cash'), 'bg-team-deep'],
  low: [msg('offer|Lower'), 'bg-ink-600'],
} as const;

export function OffersPad({ game, round: { contestant, offers }, me }: RoundProps<'offers'> & { me: string }) {
  if (contestant.id !== me) {
    if (game.chaser.id === me && !offers)
      return (
        <Waiting title={t('Make your offers')} tone="bg-rival-deep">
          {t('Say a higher and a lower amount for {name}.', { name: contestant.name })}
        </Waiting>
      );
    return (
      <Waiting title={t('The offers')}>{t('{name} is choosing what to play for.', { name: contestant.name })}</Waiting>
    );
  }
  if (!offers)
    return (
      <Waiting title={t('Offers coming')}>
        {t('{chaser} is about to make you two offers.', { chaser: game.chaser.name })}
      </Waiting>
    );
  return (
    <>
      <h2 className="text-center text-lg font-bold">{t('What will you play for?')}</h2>
      {OFFERS.map((offer) => (
        <PadButton
          key={offer}
          action="chase.takeOffer"
          params={{ offer }}
          className={`flex flex-1 flex-col justify-center rounded-3xl px-4 ${OFFER_LOOKS[offer][1]}`}
        >
          <FitText max={48} min={16} className="h-14 shrink font-black">
            {say(moneyOf(offers[offer], game.currency))}
          </FitText>
          <span className="font-semibold">
            {say(OFFER_LOOKS[offer][0])} ·{' '}
            {t('{steps, plural, one {# step} other {# steps}} from home', { steps: HOME - STARTING_STEP[offer] })}
          </span>
        </PadButton>
      ))}
    </>
  );
}

type Props = RoundProps<'headToHead'> & { me: string; letter: Letter | null };

function Outcome({ game, round: { contestant, outcome, amount }, me }: Props) {
  const values = { name: contestant.name, chaser: game.chaser.name, amount: moneyOf(amount, game.currency) };
  const mine = contestant.id === me;
  if (outcome === 'caught')
    return (
      <Waiting title={t('chase|Caught!')} tone="bg-rival-deep">
        {mine
          ? t('{chaser} caught you.', values)
          : game.chaser.id === me
            ? t('You caught {name}.', values)
            : t('{chaser} caught {name}.', values)}
      </Waiting>
    );
  return (
    <Waiting title={t('chase|Home!')} tone="bg-good-deep">
      {mine ? t('You brought back {amount}.', values) : t('{name} brought back {amount}.', values)}
    </Waiting>
  );
}

export function HeadToHeadPad(props: Props) {
  const { game, round, me, letter } = props;
  const { turn, steps, contestant } = round;
  const side = contestant.id === me ? 'contestant' : game.chaser.id === me ? 'chaser' : null;
  if (round.outcome) {
    const { correct } = turn.revealed;
    return (
      <>
        <Outcome {...props} />
        {!side && letter && correct && <Marked letter={letter} correct={correct} />}
      </>
    );
  }
  const place = { name: contestant.name, steps: HOME - steps.contestant };
  const position =
    side === 'contestant'
      ? t('You are {steps, plural, one {# step} other {# steps}} from home.', place)
      : t('{name} is {steps, plural, one {# step} other {# steps}} from home.', place);
  if (!side) return <PlayAlong round={round} letter={letter} position={position} />;
  if (turn.stage === 'waiting')
    return (
      <Waiting title={t('Get ready')}>
        {position} {t('The next question is coming.')}
      </Waiting>
    );
  if (turn.stage === 'question') return <Waiting title={t('Get ready')}>{t('The three answers are coming.')}</Waiting>;
  if (turn.locks[side] === 'open') return <Answers round={round} side={side} />;
  if (turn.locks[side] === 'forfeit')
    return <Waiting title={t('Out of time')}>{t('You sit this question out.')}</Waiting>;
  const { correct } = turn.revealed;

  // Not before their own reveal, which a glowing phone would give away.
  if (correct && turn.revealed[side]) return <Marked letter={letter} correct={correct} />;
  return (
    <Waiting title={letter ? t('Locked in: {letter}', { letter }) : t('chase|Locked in')}>
      {letter ? t('Keep it to yourself, and watch the big screen.') : t('The host will ask for your answer.')}
    </Waiting>
  );
}
