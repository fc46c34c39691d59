import type { ReactNode } from 'react';
import { Button } from '../../_ui/button';
import { hotkey } from '../hotkeys';

export const SHEET_LIST = 'flex min-h-0 flex-1 touch-pan-y flex-col gap-2 overflow-y-auto p-1';

interface Props {
  title: string;
  back: string;
  onBack?: () => void;
  children: ReactNode;
}

/** A choice that takes the whole phone. The way out is at the top, far from the button that opened it. */
export function Sheet({ title, back, onBack, children }: Props) {
  return (
    <>
      <div className="flex shrink-0 items-center justify-between gap-3 px-1">
        <h2 className="text-2xl font-extrabold only:mx-auto">{title}</h2>
        {onBack && (
          <Button size="medium" className="min-h-11! shrink-0" {...hotkey('Escape')} onClick={onBack}>
            {back}
          </Button>
        )}
      </div>
      {children}
    </>
  );
}
