import type { Logger } from 'pino';
import { msg } from '@/lib/language/words';
import { Refusal } from '@/lib/refusal';
import type { Clock } from '../clock';

const ASK_EVERY = 1000;
/** A database that is frozen, or behind a dead link, gives no error for much longer. */
const PATIENCE = 2000;

/** Whether this server should be sent any work. Anyone may ask, so the answer is kept ready and costs no query. */
export class Health {
  private stopping = false;
  private lost = false;
  private cancel = () => {};

  constructor(
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  get trouble(): Refusal | null {
    if (this.stopping) return new Refusal('not-saved', msg('This server is stopping.'));
    return this.lost ? new Refusal('not-saved', msg('The database is not answering.')) : null;
  }

  /** Keeps putting a question to a database that can go away. */
  async watch(ask: () => Promise<unknown>): Promise<void> {
    let late = false;
    this.cancel = this.clock.after(PATIENCE, () => {
      late = true;
      this.note(true, new Error(`no answer in ${PATIENCE} ms`));
    });
    // A database that answers every question late is not back.
    await ask().then(
      () => this.note(late),
      (fault) => this.note(true, fault),
    );
    this.cancel();
    if (!this.stopping) this.cancel = this.clock.after(ASK_EVERY, () => void this.watch(ask));
  }

  stop(): void {
    this.stopping = true;
    this.cancel();
  }

  private note(lost: boolean, error?: unknown): void {
    if (lost !== this.lost && !this.stopping)
      this.log.warn({ error }, lost ? 'The database is lost' : 'The database is back');
    this.lost = lost;
  }
}
