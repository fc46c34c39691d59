import type { ReactNode } from 'react';
import { t } from '../_language/say';
import { Button } from '../_ui/button';

interface Props {
  /** The words of the button that does it. */
  yes: string;
  onYes: () => void;
  onCancel: () => void;
  children: ReactNode;
}

/** Asks before what cannot be undone. Cancel has the keyboard, so that a second Enter is as harmless as a second click. */
export function Confirm({ yes, onYes, onCancel, children }: Props) {
  return (
    <div
      role="group"
      aria-label={t('Are you sure?')}
      className="bg-ink-800 my-1.5 flex flex-wrap items-center gap-2 rounded-lg p-2 text-sm"
    >
      <p role="alert" className="w-full wrap-anywhere">
        {children}
      </p>
      <Button look="alert" onClick={onYes}>
        {yes}
      </Button>
      <Button autoFocus look="quiet" onClick={onCancel}>
        {t('Cancel')}
      </Button>
    </div>
  );
}
