import { useState } from 'react';
import type { Words } from '@/lib/language/words';
import { Setting } from '../_console/setting';
import { CommitField } from '../_ui/commit-field';
import { Problem } from '../_ui/problem';

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  /** Resolves with the reason if the text is refused. */
  onCommit: (typed: string) => Promise<Words | null>;
}

export function LineField({ label, ...field }: Props) {
  return (
    <Setting label={label}>
      <div className="grid w-full max-w-xl grid-cols-1">
        <CommitField aria-label={label} {...field} />
      </div>
    </Setting>
  );
}

/** Saves on leaving, since Enter starts a new line. Refused text stays, with the reason. */
export function LinesField({ label, value, placeholder, onCommit }: Props) {
  const [draft, setDraft] = useState<string | null>(null);
  const [problem, setProblem] = useState<Words | null>(null);
  async function commit() {
    const refused = draft === null || draft === value ? null : await onCommit(draft);
    setProblem(refused);
    if (!refused) setDraft((now) => (now === draft ? null : now));
  }
  return (
    <Setting label={label}>
      <div className="w-full max-w-xl">
        <textarea
          aria-label={label}
          aria-invalid={problem !== null}
          dir="auto"
          rows={5}
          placeholder={placeholder}
          value={draft ?? value}
          onChange={({ target }) => setDraft(target.value)}
          onBlur={() => void commit()}
          onKeyDown={(event) => {
            if (event.key !== 'Escape' || draft === null) return;
            // It would close a dialog, and lose the text with it.
            event.preventDefault();
            event.currentTarget.blur();
          }}
          className="field w-full"
        />
        <Problem className="text-sm">{problem}</Problem>
      </div>
    </Setting>
  );
}

export const Hint = ({ children }: { children: string }) => <p className="text-mist py-1 text-sm">{children}</p>;
