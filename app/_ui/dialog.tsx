import { X } from 'lucide-react';
import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import { Button } from './button';

interface Props extends Pick<ComponentProps<'dialog'>, 'onKeyDown' | 'children'> {
  title: string;
  /** Goes beside the title. */
  tabs?: ReactNode;
  onClose: () => void;
}

export function Dialog({ title, tabs, onClose, children, onKeyDown }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      closedby="any"
      onClose={onClose}
      onKeyDown={onKeyDown}
      className="card m-auto h-[min(44rem,92dvh)] w-[min(68rem,95vw)] max-w-none flex-col text-white shadow-2xl backdrop:bg-black/70 open:flex"
    >
      <header className="border-ink-700 flex items-center gap-6 border-b px-5 py-3">
        <h2 className="text-xl font-bold">{title}</h2>
        {tabs}
        <Button look="quiet" aria-label="Close" className="ml-auto" onClick={() => dialog.current?.close()}>
          <X size={18} />
        </Button>
      </header>
      <div className="min-h-0 flex-1 overflow-y-auto p-5">{children}</div>
    </dialog>
  );
}
