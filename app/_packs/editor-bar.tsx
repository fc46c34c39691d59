import type { ReactNode } from 'react';
import type { Words } from '@/lib/language/words';
import { t } from '../_language/say';
import { Button } from '../_ui/button';
import { Problem } from '../_ui/problem';

interface Props {
  /** The label of the button that submits the form. */
  submit: string;
  busy: boolean;
  problem: Words | null;
  onCancel: () => void;
  children?: ReactNode;
}

/** The foot of a question's form, which stays in sight while the fields scroll. */
export function EditorBar({ submit, busy, problem, onCancel, children }: Props) {
  return (
    <div className="bg-ink-900 sticky -bottom-5 -my-3 flex flex-wrap gap-2 py-3">
      <Problem className="w-full">{problem}</Problem>
      <Button type="submit" look="primary" size="medium" disabled={busy}>
        {submit}
      </Button>
      <Button size="medium" onClick={() => onCancel()}>
        {t('Cancel')}
      </Button>
      {children}
    </div>
  );
}
