import { useState, type ReactNode } from 'react';
import type { Words } from '@/lib/language/words';
import { Refusal } from '@/lib/refusal';
import { t } from '../_language/say';
import { Button } from '../_ui/button';
import { Dialog } from '../_ui/dialog';
import { Problem } from '../_ui/problem';

interface Props {
  title: string;
  /** On the button that does it. */
  label: string;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** It takes a tick and then a button, which are apart, so no number of clicks in one place goes through. */
export function ConfirmDeletion({ title, label, onConfirm, onClose, children }: Props) {
  const [sure, setSure] = useState(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Words | null>(null);

  async function confirm() {
    setBusy(true);
    const outcome = await onConfirm();
    setBusy(false);
    if (outcome instanceof Refusal) setProblem(outcome.message);
    else onClose();
  }

  return (
    <Dialog small sticky title={title} onClose={onClose}>
      <div className="flex flex-col gap-4">
        <p className="wrap-anywhere">{children}</p>
        <label className="flex w-fit items-center gap-2 font-semibold">
          <input type="checkbox" className="size-5" checked={sure} onChange={({ target }) => setSure(target.checked)} />
          {t('I understand that this cannot be undone')}
        </label>
        <Problem>{problem}</Problem>
        <div className="flex flex-wrap justify-between gap-3">
          <Button look="alert" size="medium" disabled={!sure || busy} onClick={() => void confirm()}>
            {busy ? t('Just a moment…') : label}
          </Button>
          <Button size="medium" data-autofocus onClick={onClose}>
            {t('Cancel')}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
