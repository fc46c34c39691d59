import type { Instant } from '@/lib/timing/time';
import { ifSound, readPart, type Kind } from './shapes';
import type { Store } from './store';

/** Each distinct part of a kind in any room, the latest first, leaving out those that are damaged. */
export async function readEverywhere<T>(
  store: Store,
  kind: Kind,
  since?: Instant,
): Promise<{ value: T; writtenAt: Instant }[]> {
  return (await store.partsEverywhere(kind, since))
    .sort((a, b) => b.writtenAt - a.writtenAt)
    .flatMap(({ json, writtenAt }) => ifSound(() => ({ value: readPart<T>(kind, json), writtenAt })) ?? []);
}
