'use client';

import { useSyncExternalStore, type ReactNode } from 'react';

const never = () => () => {};

/** Every screen starts from what this browser has kept, so the server draws none of them. */
export function InBrowser({ children }: { children: ReactNode }) {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  )
    ? children
    : null;
}
