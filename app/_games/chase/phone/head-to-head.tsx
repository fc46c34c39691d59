import { HOME, OFFERS, STARTING_STEP, type Letter } from '@/lib/games/chase/board';
import { formatMoney } from '@/lib/money';
import { countOf } from '@/lib/words';
import { PadButton } from '../../../_phone/pad-button';
import { Waiting } from '../../../_phone/waiting';
import { FitText } from '../../../_ui/fit-text';
import type { RoundProps } from '../props';
import { Answers } from './answers';
import { Marked, PlayAlong } from './play-along';

const OFFER_LOOKS = {
  high: ['Higher', 'bg-gold text-ink-950'],
  middle: ['Your cash', 'bg-team-deep'],
  low: ['Lower', 'bg-ink-600'],
} as const;

export function OffersPad({ game, round: { contestant, offers }, me }: RoundProps<'offers'> & { me: string }) {
  if (contestant.id !== me) {
    if (game.chaser.id === me && !offers)
      return (
        <Waiting title="Make your offers" tone="bg-rival-deep">
          Say a higher and a lower amount for {contestant.name}.
        </Waiting>
      );
    return <Waiting title="The offers">{contestant.name} is choosing what to play for.</Waiting>;
  }
  if (!offers) return <Waiting title="Offers coming">{game.chaser.name} is about to make you two offers.</Waiting>;
  return (
    <>
      <h2 className="text-center text-lg font-bold">What will you play for?</h2>
      {OFFERS.map((offer) => (
        <PadButton
          key={offer}
          action="chase.takeOffer"
          params={{ offer }}
          className={`flex flex-1 flex-col justify-center rounded-3xl px-4 ${OFFER_LOOKS[offer][1]}`}
        >
          <FitText max={48} min={16} className="h-14 shrink font-black">
            {formatMoney(offers[offer], game.currency)}
          </FitText>
          <span className="font-semibold">
            {OFFER_LOOKS[offer][0]} · {HOME - STARTING_STEP[offer]} steps from home
          </span>
        </PadButton>
      ))}
    </>
  );
}

type Props = RoundProps<'headToHead'> & { me: string; letter: Letter | null };

function Outcome({ game, round: { contestant, outcome, amount }, me }: Props) {
  const who = contestant.id === me ? 'You' : contestant.name;
  if (outcome === 'caught')
    return (
      <Waiting title="Caught!" tone="bg-rival-deep">
        {game.chaser.id === me ? 'You' : game.chaser.name} caught {contestant.id === me ? 'you' : who}.
      </Waiting>
    );
  return (
    <Waiting title="Home!" tone="bg-good-deep">
      {who} brought back {formatMoney(amount, game.currency)}.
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
  const position = `${side === 'contestant' ? 'You are' : `${contestant.name} is`} ${countOf(HOME - steps.contestant, 'step')} from home.`;
  if (!side) return <PlayAlong round={round} letter={letter} position={position} />;
  if (turn.stage === 'waiting') return <Waiting title="Get ready">{position} The next question is coming.</Waiting>;
  if (turn.stage === 'question') return <Waiting title="Get ready">The three answers are coming.</Waiting>;
  if (turn.locks[side] === 'open') return <Answers round={round} side={side} />;
  if (turn.locks[side] === 'forfeit') return <Waiting title="Out of time">You sit this question out.</Waiting>;
  const { correct } = turn.revealed;

  // Not before their own reveal, which a glowing phone would give away.
  if (correct && turn.revealed[side]) return <Marked letter={letter} correct={correct} />;
  return (
    <Waiting title={letter ? `Locked in: ${letter}` : 'Locked in'}>
      {letter ? 'Keep it to yourself, and watch the big screen.' : 'The host will ask for your answer.'}
    </Waiting>
  );
}
