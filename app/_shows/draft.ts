import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Words } from '@/lib/language/words';
import { games } from '@/lib/games';
import { Refusal } from '@/lib/refusal';
import { edited, type Edit } from '@/lib/shows/editing';
import { prepareShow, type KeptShow, type PreparedShow } from '@/lib/shows/prepared';
import { say } from '../_language/say';
import { newId } from '../_client/ids';
import { replaceShow } from '../_planner/calls';

const RETRY_AFTER = 2000;

/** These will not pass by themselves, so the host has to choose. */
export const isConflict = (refusal: Refusal | null) => refusal?.code === 'too-late' || refusal?.code === 'unknown-show';

interface DraftState {
  show: PreparedShow;
  /** The same object as `show`, once that is safe. */
  saved: PreparedShow;
  /** Why the latest save failed. */
  trouble: Refusal | null;
}

/** A show as it is being edited. Each change shows at once, and is saved behind it, one save at a time. */
export class Draft {
  readonly id: string;
  readonly state: StoreApi<DraftState>;
  private revision: number;
  private saving: Promise<unknown> = Promise.resolve();
  private retry?: ReturnType<typeof setTimeout>;
  /** One that got no answer, and so may have been saved. It is sent again before anything newer. */
  private unanswered: PreparedShow | null = null;

  constructor({ id, revision, show }: KeptShow) {
    this.id = id;
    this.revision = revision;
    this.state = createStore<DraftState>(() => ({ show, saved: show, trouble: null }));
  }

  get unsaved(): boolean {
    const { show, saved } = this.state.getState();
    return show !== saved;
  }

  /** Resolves with the reason if the show cannot be so. */
  change(change: Partial<PreparedShow>): Promise<Words | null> {
    const show = prepareShow({ ...this.state.getState().show, ...change }, games, say);
    if (show instanceof Refusal) return Promise.resolve(show.message);
    this.state.setState({ show });
    void this.save();
    return Promise.resolve(null);
  }

  /** Undefined leaves it to the host's default. */
  rebrand(change: PreparedShow['brand']): Promise<Words | null> {
    return this.change({ brand: { ...this.state.getState().show.brand, ...change } });
  }

  edit(edit: Edit): Promise<Words | null> {
    const items = edited(this.state.getState().show.items, edit, games, newId, say);
    return items instanceof Refusal ? Promise.resolve(items.message) : this.change({ items });
  }

  /** Resolves once every change so far is saved, or with why not. */
  save(): Promise<Refusal | null> {
    const saved = this.saving.then(() => this.send());
    this.saving = saved;
    return saved;
  }

  /** Gives up what is unsaved, so that the page can be left. */
  abandon(): void {
    clearTimeout(this.retry);
    this.state.setState(({ show }) => ({ saved: show }));
  }

  private async send(): Promise<Refusal | null> {
    clearTimeout(this.retry);
    while (this.unsaved) {
      const show = this.unanswered ?? this.state.getState().show;
      const kept = await replaceShow(this.id, this.revision, show);
      this.unanswered = kept instanceof Refusal && kept.code === 'no-answer' ? show : null;
      if (kept instanceof Refusal) {
        this.state.setState({ trouble: kept });
        if (kept.code === 'no-answer' || kept.code === 'not-saved')
          this.retry = setTimeout(() => void this.save(), RETRY_AFTER);
        return kept;
      }
      this.revision = kept.revision;
      this.state.setState({ saved: show, trouble: null });
    }
    return null;
  }
}
