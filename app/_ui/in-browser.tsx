'use client';

import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { guardPresses } from './press-guard';

const never = () => () => {};

/** Every screen starts from what this browser has kept, so the server draws none of them. */
export function InBrowser({ children }: { children: ReactNode }) {
  useEffect(guardPresses, []);
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  )
    ? children
    : null;
}
