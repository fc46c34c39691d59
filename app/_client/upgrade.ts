import type { Link } from './link';

const wasReloaded = () =>
  (performance.getEntriesByType('navigation') as PerformanceNavigationTiming[])[0]?.type === 'reload';

/** Reloads the page once its server serves another build. Returns the function that stops watching. */
export function reloadOnUpgrade({ mirror }: Link): () => void {
  // A page that has just been reloaded takes the server's word, so that no mismatch can make it reload for ever.
  let own = wasReloaded() ? undefined : process.env.NEXT_PUBLIC_BUILD;
  return mirror.subscribe(({ build }, before) => {
    if (!build || build === before.build) return;
    own ??= build;
    if (build !== own) location.reload();
  });
}
