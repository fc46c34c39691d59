import type { Logger } from 'pino';
import type { RefusalCode } from '@/lib/refusal';
import type { Game } from '@/lib/engine/game';
import { tableOf } from '@/lib/engine/action-table';
import { Metrics } from './metrics';

/** What was asked for. Params, and a refusal's message, may hold names and answers, so they have no place here. */
interface Asked {
  room?: string;
  role?: string;
  action?: string;
  route?: string;
}

const secondsSince = (began: number) => (performance.now() - began) / 1000;

/** Hears what a server does, and turns it into log lines and metrics. Each `began` is from `performance.now()`. */
export class Monitor {
  readonly metrics = new Metrics();

  constructor(
    readonly log: Logger,
    private readonly games: readonly Game[],
  ) {}

  report(what: string, error: unknown, room?: string): void {
    this.metrics.faults.inc();
    this.log.error({ room, error }, what);
  }

  answered(began: number, refusal: RefusalCode | undefined, asked: Asked): void {
    this.metrics.answerTime.observe(secondsSince(began));
    this.metrics.commands.inc({ outcome: refusal ?? 'ok' });
    if (refusal) this.refused(refusal, asked);
  }

  refused(refusal: RefusalCode, { action, ...asked }: Asked): void {
    if (!this.log.isLevelEnabled('debug')) return;
    // Anything but one of our own ids is the sender's text.
    const known = tableOf(this.games).actions.has(action ?? '');
    this.log.debug({ ...asked, action: known ? action : undefined, refusal }, 'Refused');
  }

  saved(began: number): void {
    this.metrics.commitTime.observe(secondsSince(began));
  }

  notSaved(): void {
    this.metrics.failedSaves.inc();
  }
}
