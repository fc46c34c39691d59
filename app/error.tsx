'use client';

import { Retrying } from './_client/retrying';

/** A page's root recovers by itself, with a notice. This is for what is around it, where no language is known. */
export default function Failed({ reset }: { reset: () => void }) {
  return <Retrying retry={reset}>{null}</Retrying>;
}
