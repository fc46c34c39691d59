import { z } from 'zod';
import { asIssue } from '../../params';
import { msg, type Words } from '../../language/words';
import { stoppedCountdown } from '../../timing/schema';
import type { PersonId } from '../../engine/action';
import { MAX_EVERYONE_PLAYERS, MAX_TURNS_PLAYERS, settingsSchema } from './settings';
import { fateOf, takesTurns, type Pig } from './state';

const count = z.int().min(0).max(1_000_000);
const face = z.int().min(1).max(6);

function faultIn(state: Pig): Words | false {
  const { players, totals, settings, dice, turnScore } = state;
  if (totals.length !== players.length) return msg('Each player needs one total.');
  if (players.length > (takesTurns(state) ? MAX_TURNS_PLAYERS : MAX_EVERYONE_PLAYERS))
    return msg('There are too many players.');
  if (takesTurns(state) !== (settings.mode === 'turns')) return msg('The step does not belong to this way of playing.');
  if (![0, settings.dice].includes(dice.length) || (state.typed !== null && settings.dice === 1))
    return msg('The number of dice is wrong.');
  if (turnScore === 1) return msg('A turn score cannot be 1.');
  if (!takesTurns(state)) {
    if (state.stances.length !== players.length) return msg('Each player has to be standing or sitting.');
    if (
      state.round > settings.rounds ||
      (state.phase !== 'rolling' && (state.phase === 'over') !== (state.round === settings.rounds))
    )
      return msg('The round does not fit the number of rounds.');
    return (
      state.phase === 'rolling' &&
      (fateOf(dice) !== 'safe' || (state.clock === null) !== (turnScore === 0)) &&
      msg('The round cannot go on from this roll.')
    );
  }
  if ([state.starter, state.current, state.ended?.by ?? 0].some((place) => place >= players.length))
    return msg('The turn belongs to nobody.');
  const misplaced = totals.some(
    (total, place) => total >= settings.goal !== (state.phase === 'won' && place === state.current),
  );
  return misplaced && msg('Only the winner can have reached the goal.');
}

function state(person: z.ZodType<PersonId, string>): z.ZodType<Pig> {
  const table = {
    settings: settingsSchema,
    players: z.array(person),
    totals: z.array(count),
    turnScore: count,
    dice: z.array(face),
    throws: count,
    typed: face.nullable(),
    serial: count,
  };
  const crowd = { ...table, round: count.min(1), stances: z.array(z.union([z.enum(['standing', 'stood']), count])) };
  const ended = z.strictObject({ by: count, how: z.enum(['hold', 'bust', 'wipe']), points: count }).nullable();
  return z
    .discriminatedUnion('phase', [
      z.strictObject({ ...table, phase: z.enum(['turn', 'won']), starter: count, current: count, ended }),
      z.strictObject({
        ...crowd,
        phase: z.literal('rolling'),
        clock: stoppedCountdown.nullable(),
        rollsItself: z.boolean(),
      }),
      z.strictObject({ ...crowd, phase: z.enum(['roundOver', 'over']), how: z.enum(['bust', 'wipe', 'allSat']) }),
    ])
    .superRefine((parsed, context) => {
      const fault = faultIn(parsed);
      if (fault) context.addIssue(asIssue(fault));
    });
}

function entry({ settings: { goal } }: Pig) {
  const score = count.max(goal - 1);
  return z.strictObject({ score, opponent: score, turnScore: count, by: z.literal([0, 1]), held: z.boolean() });
}

export const saved = { state, entry, seats: ({ players }: Pig) => ({ player: players }) };
