import { X } from 'lucide-react';
import { useEffect, useRef, type ComponentProps, type ReactNode, type SyntheticEvent } from 'react';
import { t } from '../_language/say';
import { Button } from './button';
import { classes } from './classes';
import { isSecondPress } from './press-guard';

interface Props extends Pick<ComponentProps<'dialog'>, 'onKeyDown' | 'children'> {
  title: string;
  /** Goes beside the title. */
  tabs?: ReactNode;
  /** As large as its content, not the window. */
  small?: boolean;
  /** A click beside it does not close it, and so cannot lose what was typed. */
  sticky?: boolean;
  onClose: () => void;
}

export function Dialog({ title, tabs, small, sticky, onClose, children, onKeyDown }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    // React's autoFocus acts before the dialog is open.
    dialog.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
  }, []);

  // The close event waits for a frame, and a key pressed before then would find the dialog still in its way.
  function close() {
    dialog.current?.close();
    onClose();
  }

  function cancel(event: SyntheticEvent) {
    // A file chooser's cancel event bubbles up to here.
    if (event.target !== dialog.current) return;
    // The double click that opened it has its second half beside it.
    if (isSecondPress()) event.preventDefault();
    else close();
  }

  return (
    <dialog
      ref={dialog}
      aria-label={title}
      closedby={sticky ? 'closerequest' : 'any'}
      onClose={onClose}
      onCancel={cancel}
      onKeyDown={onKeyDown}
      className={classes(
        'card m-auto max-w-none flex-col text-white shadow-2xl backdrop:bg-black/70 open:flex',
        small ? 'w-[min(40rem,95vw)]' : 'h-[min(44rem,92dvh)] w-[min(74rem,95vw)]',
      )}
    >
      <header className="border-ink-700 flex flex-wrap items-center gap-x-6 gap-y-2 border-b px-5 py-3">
        <h2 className="text-xl font-bold">{title}</h2>
        {tabs && <div className="flex max-lg:order-last max-lg:w-full">{tabs}</div>}
        <Button look="quiet" aria-label={t('a window|Close')} className="ml-auto" onClick={close}>
          <X size={18} />
        </Button>
      </header>
      <div tabIndex={0} className="min-h-0 flex-auto overflow-y-auto p-5 -outline-offset-2!">
        {children}
      </div>
    </dialog>
  );
}
