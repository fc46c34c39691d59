import { MAX_REACH } from '@/lib/timing/link';
import type { Link } from '../../_client/link';

/**
 * Times presses from when this screen heard of the latest cue, such as the buzzers opening, and not from when the
 * server sent it. A guest on a slow link then has the same start as any other. Returns what stops it.
 */
export function allowForLateness({ mirror, clock }: Link): () => void {
  const stop = mirror.subscribe(({ cuedAt }, before) => {
    if (cuedAt !== undefined && cuedAt !== before.cuedAt) clock.runLate(Math.min(MAX_REACH, clock.now() - cuedAt));
  });
  return () => {
    stop();
    clock.runLate(0);
  };
}
