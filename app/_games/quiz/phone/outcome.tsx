import { msg, ordinal } from '@/lib/language/words';
import type { Card, QuizView } from '@/lib/games/quiz/views/room';
import type { QuizSeatView } from '@/lib/games/quiz/views/seat';
import { rich, say, t } from '../../../_language/say';
import { useLink } from '../../../_client/use-link';
import { Waiting } from '../../../_phone/waiting';
import { Maths } from '../../../_ui/maths/maths';
import { answerText, pointsText, numberText } from '../words';
import { keptDrafts } from './use-answers';

interface Props {
  game: QuizView;
  card: Card;
  seat: QuizSeatView;
}

function Given({ card, seat: { answers, team } }: Omit<Props, 'game'>) {
  const own = answers[card.id];
  if (!own) return <p>{team ? t('Your team gave no answer.') : t('You gave no answer.')}</p>;
  const words = answerText(card, own.answer);
  const answer = (
    <bdi className="font-extrabold">{typeof own.answer === 'string' ? words : <Maths>{words}</Maths>}</bdi>
  );
  return (
    <p>
      {team ? rich('Your team said <answer></answer>', { answer }) : rich('You said <answer></answer>', { answer })}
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
        {rich('“<b>{answer}</b>” was not sent in time.', { b: <bdi />, answer: typed })}
      </p>
    );
  });
}

export function PensDown({ seat }: { seat: QuizSeatView }) {
  const count = Object.keys(seat.answers).length;
  return (
    <Waiting title={t('Pens down')}>
      <p>
        {seat.team
          ? t('Your team handed in {count, plural, one {# answer} other {# answers}}.', { count })
          : t('You handed in {count, plural, one {# answer} other {# answers}}.', { count })}
      </p>
      <Unsaved seat={seat} />
    </Waiting>
  );
}

export const Closed = ({ card, seat }: Omit<Props, 'game'>) => (
  <Waiting title={t('Question {number} has closed', { number: card.number })}>
    <Given card={card} seat={seat} />
    <Unsaved ids={[card.id]} seat={seat} />
  </Waiting>
);

const VERDICTS = {
  right: [msg('verdict|Right!'), 'bg-good-deep'],
  half: [msg('Half marks'), 'bg-team-deep'],
  part: [msg('Partly right'), 'bg-team-deep'],
  wrong: [msg('Not this time'), 'bg-rival-deep'],
  check: [msg('Being checked'), undefined],
} as const;

export function Revealed({ game: { solution }, card, seat }: Props) {
  const { outcome, score } = seat;
  const unmarked = card.voided ? t('It does not count') : outcome ? t('Thank you') : t('No answer');
  const [title, tone] = outcome?.mark && !card.voided ? VERDICTS[outcome.mark] : [unmarked];
  return (
    <Waiting title={say(title)} tone={tone}>
      {!!outcome?.points && <p className="text-gold text-4xl font-black">{pointsText(outcome.points)}</p>}
      {outcome && <Given card={card} seat={seat} />}
      {solution?.answer && outcome?.mark !== 'right' && (
        <p>
          {rich('The answer is <answer></answer>', {
            answer: (
              <bdi className="font-extrabold">
                <Maths>{solution.answer}</Maths>
              </bdi>
            ),
          })}
        </p>
      )}
      {solution?.explanation && card.text !== null && (
        <p dir="auto" className="mt-2 text-base leading-snug">
          <Maths>{solution.explanation}</Maths>
        </p>
      )}
      <p className="mt-2 font-bold">{t('Score so far: {score}', { score: numberText(score ?? 0) })}</p>
    </Waiting>
  );
}

export function Placed({ game: { scene }, seat: { score, place, team } }: Omit<Props, 'card'>) {
  const over = scene === 'over';
  const won = over && place?.place === 1 && (score ?? 0) > 0;
  const win = team ? t('Your team comes first!') : t('You come first!');
  return (
    <Waiting title={won ? win : over ? t('Round over') : t('The standings')} tone={won ? 'bg-good-deep' : undefined}>
      <p className="text-gold text-4xl font-black">{numberText(score ?? 0)}</p>
      {place && <p>{t('{place} of {total} in this round', { place: ordinal(place.place), total: place.of })}</p>}
    </Waiting>
  );
}
