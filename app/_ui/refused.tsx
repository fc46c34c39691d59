import type { Refusal } from '@/lib/refusal';
import { Notice } from './notice';

export function Refused({ refusal }: { refusal: Refusal }) {
  return (
    <Notice title={refusal.message}>
      {refusal.code === 'unauthorised' && (
        <p className="text-mist">
          Open the Host link that Showcaller printed at its start, in this browser, and then come back.
        </p>
      )}
    </Notice>
  );
}
