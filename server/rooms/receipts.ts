import { RECEIPT } from '../store/format';
import { readPart } from '../store/shapes';
import type { Commit, Part } from '../store/store';

/** How many batches back a resend is still recognised. */
const BATCHES_KEPT = 2000;

/** What a receipt holds in place of a refused press's id. No id begins like this. The reason may name someone, so it is left out. */
export const refusedId = (id: string): string => `refused ${id}`;

/**
 * The ids of the commands that a room has accepted, so that a resend counts once, even across a restart. With several
 * servers it also has those of the presses that were refused, so that no server accepts a copy.
 */
export class Receipts {
  /** The revision that settled each id, the oldest first. */
  private readonly ids = new Map<string, number>();

  constructor(parts: Part[]) {
    const receipts = parts.filter(({ kind }) => kind === RECEIPT).sort((a, b) => a.place - b.place);
    for (const { place, json } of receipts) this.add(place, readPart(RECEIPT, json));
  }

  /** The ids that one commit settled. */
  static in({ put }: Commit): string[] {
    return put.flatMap(({ kind, json }) => (kind === RECEIPT ? readPart<string[]>(RECEIPT, json) : []));
  }

  has(id: string | null): boolean {
    return id !== null && this.ids.has(id);
  }

  refused(id: string): boolean {
    return this.ids.has(refusedId(id));
  }

  /** The commit with its batch's receipt added and the oldest dropped. */
  attach(commit: Commit, ids: string[]): Commit {
    const expired = commit.revision - BATCHES_KEPT;
    const [oldest] = this.ids.values();
    return {
      ...commit,
      put:
        ids.length > 0
          ? [...commit.put, { kind: RECEIPT, place: commit.revision, json: JSON.stringify(ids) }]
          : commit.put,
      remove: oldest === expired ? [...commit.remove, { kind: RECEIPT, place: expired }] : commit.remove,
    };
  }

  /** Call once the batch is saved. */
  add(revision: number, ids: string[]): void {
    for (const [id, settled] of this.ids) {
      if (settled > revision - BATCHES_KEPT) break;
      this.ids.delete(id);
    }
    for (const id of ids) this.ids.set(id, revision);
  }
}
