import type { Letter } from '@/lib/games/chase/board';
import type { ChaseSeatView } from '@/lib/games/chase/views';
import { t } from '../../../_language/say';
import { Waiting } from '../../../_phone/waiting';
import { ownVerdict } from '../audience-words';
import type { RoundProps } from '../props';
import { Answers } from './answers';

export function Marked({ letter, correct }: Record<'letter' | 'correct', Letter | null>) {
  return correct === letter ? (
    <Waiting title={t('verdict|Right!')} tone="bg-good-deep">
      {t('It was {correct}.', { correct: correct ?? '' })}
    </Waiting>
  ) : (
    <Waiting title={t('verdict|Wrong')}>
      {t('It was {correct}, and you said {letter}.', { correct: correct ?? '', letter: letter ?? '' })}
    </Waiting>
  );
}

type Props = Pick<RoundProps<'headToHead'>, 'round'> & { letter: Letter | null; position: string };

/** A Head to Head for someone who is not at the table. */
export function PlayAlong({ round, letter, position }: Props) {
  const { stage, revealed } = round.turn;
  if (stage === 'waiting' || stage === 'question')
    return (
      <Waiting title={t('Play along')}>
        {position} {t('The answers will show here. Can you beat the Chaser?')}
      </Waiting>
    );
  if (letter && revealed.correct) return <Marked letter={letter} correct={revealed.correct} />;
  if (letter)
    return (
      <Waiting title={t('You said {letter}', { letter })}>
        {t('Keep it to yourself, and watch the big screen.')}
      </Waiting>
    );
  if (round.voting) return <Answers round={round} side="audience" />;
  return (
    <Waiting title={t('Voting has closed')}>
      {revealed.correct && `${t('It was {correct}.', { correct: revealed.correct })} `}
      {t('You can answer the next one.')}
    </Waiting>
  );
}

/** The running score, and at the end how it stands against the Chaser's. */
export function Tally({ tally, contestant }: { tally: NonNullable<ChaseSeatView['tally']>; contestant: boolean }) {
  const { right, asked, chaser } = tally;
  if (chaser === null)
    return (
      <p role="status" className="text-gold text-center text-lg font-bold">
        {t('Your score: {right} of {asked}', { right, asked })}
      </p>
    );
  const verdict = ownVerdict(right, chaser, contestant);
  return (
    <div
      role="status"
      className={`rounded-3xl p-4 text-center ${verdict && right > chaser ? 'bg-good-deep' : 'bg-ink-800'}`}
    >
      {verdict && <h2 className="text-2xl font-black">{verdict}</h2>}
      <p className="font-medium">
        {t('Playing along, you got {right} of {asked}. The Chaser got {chaser}.', { right, asked, chaser })}
      </p>
    </div>
  );
}
