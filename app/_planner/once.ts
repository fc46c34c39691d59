import type { MouseEvent } from 'react';

/** A click handler that passes over the rest of a double click, which may land on whatever the first put there. */
export const once =
  (act: () => unknown) =>
  ({ detail }: MouseEvent): void =>
    void (detail < 2 && act());
