import { useEffect } from 'react';
import { useLink } from '../../../_client/use-link';

/** Milliseconds. A reload, or a slip of the thumb, is over sooner. */
const AWAY_AFTER = 1500;

/** Tells the host if this phone goes to another page or app while the question is open. */
export function useAwayReport(id: string): void {
  const link = useLink();
  useEffect(() => {
    let since: number | null = null;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function report() {
      since = null;
      void link.send({ action: 'quiz.leftPage', params: { id } });
    }
    // A phone can freeze a hidden page's timers, so the time is checked on its return too.
    function settle() {
      clearTimeout(timer);
      if (since !== null && Date.now() - since >= AWAY_AFTER) report();
      since = null;
    }
    function changed() {
      settle();
      if (!document.hidden) return;
      since = Date.now();
      timer = setTimeout(report, AWAY_AFTER);
    }
    document.addEventListener('visibilitychange', changed);
    return () => {
      document.removeEventListener('visibilitychange', changed);
      settle();
    };
  }, [id, link]);
}
