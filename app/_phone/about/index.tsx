import { lazy, Suspense } from 'react';
import { Sheet } from '../evening/sheet';
import type { AboutProps } from './about';

function NotLoaded({ onClose }: AboutProps) {
  return (
    <Sheet title="About you" back="Back" onBack={onClose}>
      <p className="text-center">This could not be fetched. Check the Wi-Fi, and reload the page.</p>
    </Sheet>
  );
}

const Fetched = lazy(async () => ({
  default: await import('./about').then(
    ({ About }) => About,
    () => NotLoaded,
  ),
}));

/** Fetched when it is first opened, since most phones never need it. */
export function About(props: AboutProps) {
  return (
    <Suspense
      fallback={
        <Sheet title="One moment…" back="Back" onBack={props.onClose}>
          {null}
        </Sheet>
      }
    >
      <Fetched {...props} />
    </Suspense>
  );
}
