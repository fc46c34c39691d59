import { z } from 'zod';
import { NEW_POLL, NO_AUDIENCE } from './audience';

const older = z.looseObject({
  round: z.looseObject({
    phase: z.string(),
    turn: z.looseObject({ revealed: z.array(z.unknown()).optional() }).optional(),
  }),
});

/** Version 2 has the audience and the computer Chaser. What is no state at all is left for the file's check to refuse. */
function addPlayAlong(state: unknown): unknown {
  const { data } = older.safeParse(state);
  if (!data) return state;
  const { round } = data;
  const added = {
    ...(round.turn && { poll: { ...NEW_POLL, closed: Boolean(round.turn.revealed?.length) } }),
    ...((round.phase === 'finalChaser' || round.phase === 'result') && { answered: null }),
  };
  return { ...data, audience: NO_AUDIENCE, dither: 0.5, round: { ...round, ...added } };
}

/** Version 3 can take back a question or a Head to Head. Steps and marks from before it stay. */
function addTakingBack(state: unknown): unknown {
  const { data } = older.safeParse(state);
  if (data?.round.phase !== 'headToHead') return state;
  return { ...data, round: { ...data.round, earned: [], audienceBefore: data.audience } };
}

export const migrations = [addPlayAlong, addTakingBack];
