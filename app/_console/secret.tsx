import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../_language/say';
import { useDeskState } from './use-desk';

/** Leaves its content out of the page while secrets are hidden. */
export function Secret({ children, instead }: { children: ReactNode; instead?: ReactNode }) {
  if (!useDeskState((state) => state.secretsHidden)) return children;
  if (instead !== undefined) return instead;
  return (
    <span className="text-mist m-auto inline-flex items-center gap-2 text-base font-semibold">
      <EyeOff size={18} /> {t('Hidden')}
    </span>
  );
}
