import { z } from 'zod';
import type { Setting } from '@/lib/room/settings/host-settings';
import type { Instant } from '@/lib/timing/time';
import { digest } from '../secrets';
import { ifSound } from './shapes';
import type { Asked, Entry } from './store';

// How the host's data is laid out in a store. Text goes as JSON, since PostgreSQL refuses some characters.

export const PREFERENCE = 'preference';

/** `at` and `place` keep chains in the order in which they were made. */
const written = z.object({ value: z.unknown(), at: z.number(), place: z.number() });
const path = z.union([z.tuple([z.string()]), z.tuple([z.string(), z.string()])]);

/** In order of id, so that two commits cannot each hold a row that the other is waiting for. */
const sorted = <T extends { id: string }>(rows: T[]) => rows.sort((a, b) => (a.id < b.id ? -1 : 1));

export const settingEntries = (settings: Setting[], at: Instant): Entry[] =>
  sorted(
    settings.map(({ path, value }, place) => ({
      kind: PREFERENCE,
      id: JSON.stringify(path),
      json: JSON.stringify({ value, at, place }),
    })),
  );

/** The oldest first, without those that are damaged. */
export const readSettings = (entries: Entry[]): Setting[] =>
  entries
    .flatMap(
      ({ id, json }) => ifSound(() => ({ path: path.parse(JSON.parse(id)), ...written.parse(JSON.parse(json)) })) ?? [],
    )
    .sort((a, b) => a.at - b.at || a.place - b.place);

/** A question's key can be longer than PostgreSQL lets an index hold, so its digest is the id. */
export const askedRows = (asked: { key: string; at: Instant }[]): Asked[] =>
  sorted(asked.map(({ key, at }) => ({ id: digest(JSON.stringify(key)), json: JSON.stringify(key), at })));

/** Null if it is damaged. */
export const askedKey = (json: string): string | null => ifSound(() => z.string().parse(JSON.parse(json)));

/** Going by the text finds pictures and clips wherever a room or an entry keeps them, even a damaged one. */
export const mediaNamedIn = (texts: string[]): string[] => [
  ...new Set(texts.flatMap((text) => text.match(/"[\da-f]{32}"/g) ?? []).map((quoted) => quoted.slice(1, -1))),
];
