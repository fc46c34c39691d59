import type { Card, QuizView } from '@/lib/games/quiz/views/room';
import type { QuizSeatView } from '@/lib/games/quiz/views/seat';
import { formatNumber } from '@/lib/marking/read-number';
import { countOf, ordinal } from '@/lib/words';
import { useLink } from '../../../_client/use-link';
import { Waiting } from '../../../_phone/waiting';
import { Maths } from '../../../_ui/maths/maths';
import { answerText, pointsText } from '../words';
import { keptDrafts } from './use-answers';

interface Props {
  game: QuizView;
  card: Card;
  seat: QuizSeatView;
}

function Given({ card, seat: { answers, team } }: Omit<Props, 'game'>) {
  const own = answers[card.id];
  if (!own) return <p>{team ? 'Your team' : 'You'} gave no answer.</p>;
  const words = answerText(card, own.answer);
  return (
    <p>
      {team ? 'Your team' : 'You'} said{' '}
      <bdi className="font-extrabold">{typeof own.answer === 'string' ? words : <Maths>{words}</Maths>}</bdi>
    </p>
  );
}

/** What was typed and not saved before the close, which the host can still take by hand. */
function Unsaved({ ids, seat }: { ids?: string[]; seat: QuizSeatView }) {
  return Object.entries(keptDrafts(useLink().code)).map(([id, draft]) => {
    const typed = typeof draft?.answer === 'string' && draft.answer.trim().replace(/\s+/g, ' ');
    if (!typed || typed === seat.answers[id]?.answer || ids?.includes(id) === false) return null;
    return (
      <p key={id} className="text-gold mt-2 text-base font-bold">
        “<bdi>{typed}</bdi>” was not sent in time.
      </p>
    );
  });
}

export function PensDown({ seat }: { seat: QuizSeatView }) {
  return (
    <Waiting title="Pens down">
      <p>{`${seat.team ? 'Your team' : 'You'} handed in ${countOf(Object.keys(seat.answers).length, 'answer')}.`}</p>
      <Unsaved seat={seat} />
    </Waiting>
  );
}

export const Closed = ({ card, seat }: Omit<Props, 'game'>) => (
  <Waiting title={`Question\u00a0${card.number} has closed`}>
    <Given card={card} seat={seat} />
    <Unsaved ids={[card.id]} seat={seat} />
  </Waiting>
);

const VERDICTS = {
  right: ['Right!', 'bg-good-deep'],
  half: ['Half marks', 'bg-team-deep'],
  part: ['Partly right', 'bg-team-deep'],
  wrong: ['Not this time', 'bg-rival-deep'],
  check: ['Being checked', undefined],
} as const;

export function Revealed({ game: { solution }, card, seat }: Props) {
  const { outcome, score } = seat;
  const unmarked = card.voided ? 'It does not count' : outcome ? 'Thank you' : 'No answer';
  const [title, tone] = outcome?.mark && !card.voided ? VERDICTS[outcome.mark] : [unmarked];
  return (
    <Waiting title={title} tone={tone}>
      {!!outcome?.points && <p className="text-gold text-4xl font-black">{pointsText(outcome.points)}</p>}
      {outcome && <Given card={card} seat={seat} />}
      {solution?.answer && outcome?.mark !== 'right' && (
        <p>
          The answer is{' '}
          <bdi className="font-extrabold">
            <Maths>{solution.answer}</Maths>
          </bdi>
        </p>
      )}
      {solution?.explanation && card.text !== null && (
        <p dir="auto" className="mt-2 text-base leading-snug">
          <Maths>{solution.explanation}</Maths>
        </p>
      )}
      <p className="mt-2 font-bold">Score so far: {formatNumber(score ?? 0)}</p>
    </Waiting>
  );
}

export function Placed({ game: { scene }, seat: { score, place, team } }: Omit<Props, 'card'>) {
  const over = scene === 'over';
  const won = over && place?.place === 1 && (score ?? 0) > 0;
  const win = team ? 'Your team comes first!' : 'You come first!';
  return (
    <Waiting title={won ? win : over ? 'Round over' : 'The standings'} tone={won ? 'bg-good-deep' : undefined}>
      <p className="text-gold text-4xl font-black">{formatNumber(score ?? 0)}</p>
      {place && <p>{`${ordinal(place.place)} of ${place.of} in this round`}</p>}
    </Waiting>
  );
}
