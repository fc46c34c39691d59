import { createStore } from 'zustand/vanilla';
import type { Words } from '@/lib/language/words';
import { readMark } from '@/lib/games/paper/marks';
import { Refusal } from '@/lib/refusal';
import type { Desk } from '../../../_console/desk';
import { figure } from '../../../_language/say';

export interface Cell {
  side: number;
  column: number;
}

/** What has been typed in a cell and is not yet the server's. */
export type Draft = Cell & { text: string } & ({ is: 'typed' | 'sent' } | { is: 'refused'; why: Words });

export const keyOf = ({ side, column }: Cell): string => `${side}-${column}`;

export const markText = (mark: number | null): string => (mark === null ? '' : figure(mark));

/** Holds each cell's text until the server has it, so the host can type on without waiting and lose nothing. */
export class Drafts {
  readonly store = createStore<Record<string, Draft | undefined>>(() => ({}));
  /** The cells whose marks were sent, the latest last: where undo goes back to. */
  readonly trail: Cell[] = [];
  private sending: Promise<void> = Promise.resolve();

  constructor(private readonly desk: Desk) {}

  at(cell: Cell): Draft | undefined {
    return this.store.getState()[keyOf(cell)];
  }

  type(cell: Cell, text: string): void {
    this.put(cell, { ...cell, text, is: 'typed' });
  }

  drop(cell: Cell): void {
    this.put(cell, undefined);
  }

  /** A refused mark is tried again, since the server or the limit may have changed. */
  send(cell: Cell, most: number | null): void {
    const draft = this.at(cell);
    if (!draft || draft.is === 'sent') return;
    const mark = readMark(draft.text, most);
    if (mark instanceof Refusal) return this.put(cell, { ...draft, is: 'refused', why: mark.message });
    const sent: Draft = { ...cell, text: markText(mark), is: 'sent' };
    this.put(cell, sent);
    this.trail.push(cell);
    // The desk sends in order, so this is answered after all before it.
    this.sending = this.desk.submit('paper.mark', { ...cell, mark }).then((why) => {
      if (this.at(cell) === sent) this.put(cell, why === null ? undefined : { ...sent, is: 'refused', why });
    });
  }

  /** Resolves once every mark that was sent has been answered. */
  settled(): Promise<void> {
    return this.sending;
  }

  private put(cell: Cell, draft: Draft | undefined): void {
    this.store.setState({ [keyOf(cell)]: draft });
  }
}
