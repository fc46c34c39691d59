import { useEffect, type ReactNode } from 'react';

// Every page downloads the error page, with its own copy of all that it imports. So this imports nothing of ours.

const RETRY_AFTER = 1000;

/** Calls `retry` once it has been on screen for a moment. */
export function Retrying({ retry, children }: { retry: () => void; children: ReactNode }) {
  useEffect(() => {
    const timer = setInterval(retry, RETRY_AFTER);
    return () => clearInterval(timer);
  }, [retry]);
  return children;
}
