import { useEffect, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useMirror } from './use-link';

const RETRY_AFTER = 1000;

/** Calls `retry` once it has been on screen for a moment. */
export function Retrying({ retry, children }: { retry: () => void; children: ReactNode }) {
  useEffect(() => {
    const timer = setInterval(retry, RETRY_AFTER);
    return () => clearInterval(timer);
  }, [retry]);
  return children;
}

/**
 * Shows `meanwhile` in place of a part that cannot be drawn, and tries it again every second and with each new view.
 * The page is not reloaded, as that would take a projector out of full screen.
 */
export function Recovering({ meanwhile, children }: { meanwhile: ReactNode; children: ReactNode }) {
  const mirror = useMirror((all) => all);
  return (
    <ErrorBoundary
      resetKeys={[mirror]}
      fallbackRender={({ resetErrorBoundary }) => <Retrying retry={resetErrorBoundary}>{meanwhile}</Retrying>}
    >
      {children}
    </ErrorBoundary>
  );
}
