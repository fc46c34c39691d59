import { useRef, type ReactNode } from 'react';
import { t } from '../_language/say';
import { Button, type ButtonLook } from '../_ui/button';

interface Props extends ButtonLook {
  /** The name of the hidden input. */
  label: string;
  accept?: string;
  busy: boolean;
  onFile: (file: File) => void;
  children: ReactNode;
}

export function FileButton({ label, accept, busy, onFile, children, ...look }: Props) {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...look} aria-disabled={busy} onClick={() => busy || chooser.current?.click()}>
        {busy ? t('Reading…') : children}
      </Button>
      <input
        ref={chooser}
        hidden
        type="file"
        aria-label={label}
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Or the same file, once mended, could not be chosen again.
          target.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}
