import type { ReactNode } from 'react';
import type { Refusal } from '@/lib/refusal';
import { say, t } from '../_language/say';
import { Notice } from './notice';

/** A host's page that could not get what it shows. `children` are a way on, unless it was for want of the key. */
export function Refused({ refusal, children }: { refusal: Refusal; children?: ReactNode }) {
  return (
    <Notice title={say(refusal.message)}>
      {refusal.code === 'unauthorised' ? (
        <p className="text-mist">
          {t('Open the Host link that Showcaller printed at its start, in this browser, and then come back.')}
        </p>
      ) : (
        children
      )}
    </Notice>
  );
}
