import { z } from 'zod';
import { asIssue } from '../../params';
import { stoppedCountdown } from '../../timing/schema';
import type { PersonId } from '../../engine/action';
import { route, territory } from './actions/define';
import { CARDS } from './cards';
import { PUT_AWAY, TURNS_TIMED } from './finish';
import { MISSIONS } from './goals/mission-cards';
import { faultIn } from './invariants';
import { TERRITORIES } from './map';
import { settingsSchema } from './settings';
import { COLOURS, PLAYERS } from './sides';
import { NEWS_KEPT, type Risk } from './state';

/** Far beyond any game's, and small enough for the odds to be worked out. */
const armies = z.int().min(0).max(10_000);
const count = z.int().min(0).max(10_000_000);
const place = z
  .int()
  .min(0)
  .max(PLAYERS.max - 1);
const cards = z.array(z.enum(CARDS));
const dice = (most: number) => z.array(z.int().min(1).max(6)).min(1).max(most);

const instant = z.number().min(0).max(8e15);

const pace = z.strictObject({
  since: instant.nullable(),
  turns: z.array(z.array(z.number().min(0).max(PUT_AWAY)).max(TURNS_TIMED)),
});

const order = z.union([
  z.strictObject({ ...route, dice: z.int().min(1).max(3) }),
  z.strictObject({ ...route, stopAt: armies.min(1) }),
]);

const step = z.discriminatedUnion('name', [
  z.strictObject({ name: z.enum(['claim', 'deploy', 'together', 'capitals', 'attack', 'fortify']) }),
  z.strictObject({ name: z.enum(['cards', 'place']), spoils: z.boolean() }),
  z.strictObject({ name: z.literal('defend'), order }),
  z.strictObject({ name: z.literal('occupy'), ...route }),
  z.strictObject({
    name: z.literal('over'),
    goal: settingsSchema.shape.goal,
    replay: z.strictObject({ frame: count, since: z.null() }).nullable(),
  }),
]);

const battle = z.strictObject({
  ...route,
  serial: count,
  defender: place.nullable(),
  attack: dice(3),
  defence: dice(2),
  rolls: count.min(1),
  lost: z.tuple([armies, armies]),
  chance: z.number().min(0).max(1.001),
  captured: z.boolean(),
});

const deed = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.enum(['claimed', 'deployed', 'attacked', 'took', 'tookContinent', 'eliminated', 'timedOut', 'cutShort']),
  }),
  z.strictObject({ kind: z.enum(['traded', 'placed', 'fortified']), armies: count }),
  z.strictObject({ kind: z.literal('quoted'), text: z.string().max(80) }),
]);

const news = z.strictObject({
  serial: count,
  by: place,
  deed,
  whom: place.nullable(),
  at: z.array(territory).max(TERRITORIES.length),
});

function state(person: z.ZodType<PersonId, string>): z.ZodType<Risk> {
  const player = z.strictObject({
    id: person,
    colour: z.enum(COLOURS),
    hand: cards,
    reserve: armies,
    mission: z.enum(MISSIONS).nullable(),
    capital: territory.nullable(),
    placing: z.partialRecord(territory, armies.min(1)).nullable(),
    fellTo: place.nullable(),
  });
  return z
    .strictObject({
      settings: settingsSchema,
      players: z.array(player).min(PLAYERS.min).max(PLAYERS.max),
      land: z.record(territory, z.strictObject({ owner: place.nullable(), armies })),
      discards: cards,
      setsTurnedIn: z.int().min(0).max(1000),
      eliminated: z.array(place),
      round: count,
      turns: count.max(100_000),
      current: place,
      step,
      captured: z.boolean(),
      bonusTaken: z.boolean(),
      clock: stoppedCountdown.nullable(),
      pace,
      finish: z.strictObject({ at: instant, lastRound: count.min(1).nullable() }).nullable(),
      aim: z.strictObject(route).nullable(),
      battle: battle.nullable(),
      news: z.array(news).max(NEWS_KEPT),
      serial: count,
    })
    .superRefine(
      (parsed, context) => {
        const fault = faultIn(parsed);
        if (fault) context.addIssue(asIssue(fault));
      },
      { when: ({ issues }) => issues.length === 0 },
    );
}

function entry({ players }: Risk) {
  const seat = place.max(players.length - 1);
  const each = <T>(item: z.ZodType<T>) => z.array(item).length(TERRITORIES.length);
  return z.strictObject({ round: count, current: seat, owners: each(seat.nullable()), armies: each(armies.min(1)) });
}

export const saved = { state, entry, seats: ({ players }: Risk) => ({ player: players.map(({ id }) => id) }) };
