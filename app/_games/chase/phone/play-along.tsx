import type { Letter } from '@/lib/games/chase/board';
import type { ChaseSeatView } from '@/lib/games/chase/views';
import { Waiting } from '../../../_phone/waiting';
import { ownVerdict } from '../audience-words';
import type { RoundProps } from '../props';
import { Answers } from './answers';

export function Marked({ letter, correct }: Record<'letter' | 'correct', Letter | null>) {
  return correct === letter ? (
    <Waiting title="Right!" tone="bg-good-deep">
      It was {correct}.
    </Waiting>
  ) : (
    <Waiting title="Wrong">
      It was {correct}, and you said {letter}.
    </Waiting>
  );
}

type Props = Pick<RoundProps<'headToHead'>, 'round'> & { letter: Letter | null; position: string };

/** A Head to Head for someone who is not at the table. */
export function PlayAlong({ round, letter, position }: Props) {
  const { stage, revealed } = round.turn;
  if (stage === 'waiting' || stage === 'question')
    return <Waiting title="Play along">{position} The answers will show here. Can you beat the Chaser?</Waiting>;
  if (letter && revealed.correct) return <Marked letter={letter} correct={revealed.correct} />;
  if (letter) return <Waiting title={`You said ${letter}`}>Keep it to yourself, and watch the big screen.</Waiting>;
  if (round.voting) return <Answers round={round} side="audience" />;
  return (
    <Waiting title="Voting has closed">
      {revealed.correct && `It was ${revealed.correct}. `}You can answer the next one.
    </Waiting>
  );
}

/** The running score, and at the end how it stands against the Chaser's. */
export function Tally({ tally, contestant }: { tally: NonNullable<ChaseSeatView['tally']>; contestant: boolean }) {
  const { right, asked, chaser } = tally;
  if (chaser === null)
    return (
      <p role="status" className="text-gold text-center text-lg font-bold">
        Your score: {right} of {asked}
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
        Playing along, you got {right} of {asked}. The Chaser got {chaser}.
      </p>
    </div>
  );
}
