import type { Refusal } from '@/lib/refusal';
import { t } from '../_language/say';
import { Refused } from '../_ui/refused';

/** A page that could not get its show, or its list of them. */
export const NoShow = ({ refusal }: { refusal: Refusal }) => (
  <Refused refusal={refusal}>
    <a href="/shows" className="underline">
      {t('All shows')}
    </a>
  </Refused>
);
