import type { PlayerView, Update } from '@/lib/protocol';
import type { Reason } from '@/lib/refusal';

/** How views leave the server. */
export interface Transport {
  /** `playerOf` gives each phone's own part. */
  send(screens: Iterable<string>, update: Update, playerOf?: (screen: string) => PlayerView): void;
  dismiss(screen: string, reason: Reason): void;
}
