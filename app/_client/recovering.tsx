import type { ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Retrying } from './retrying';
import { useMirrorIfLinked } from './use-link';

/**
 * Shows `meanwhile` in place of a part that cannot be drawn, and tries it again every second and with each new view.
 * The page is not reloaded, as that would take a projector out of full screen.
 */
export function Recovering({ meanwhile, children }: { meanwhile: ReactNode; children: ReactNode }) {
  const mirror = useMirrorIfLinked((all) => all);
  return (
    <ErrorBoundary
      resetKeys={[mirror]}
      fallbackRender={({ resetErrorBoundary }) => <Retrying retry={resetErrorBoundary}>{meanwhile}</Retrying>}
    >
      {children}
    </ErrorBoundary>
  );
}
