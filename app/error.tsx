'use client';

import { Retrying } from './_client/retrying';
import { t } from './_language/say';
import { Notice } from './_ui/notice';

/** For an error outside every part that recovers by itself. Starting the screen afresh also reconnects it. */
export default function Failed({ reset }: { reset: () => void }) {
  return (
    <Retrying retry={reset}>
      <Notice title={t('Back in a moment')} />
    </Retrying>
  );
}
