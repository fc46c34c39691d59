import { useState, type ComponentProps } from 'react';
import type { Words } from '@/lib/language/words';
import { classes } from './classes';
import { Problem } from './problem';

interface Props extends Omit<ComponentProps<'input'>, 'value'> {
  value: string;
  /** Resolves with the reason if the text is refused. */
  onCommit: (typed: string) => Promise<Words | null> | Words;
  /** Called when editing ends, saved or not. */
  onDone?: () => void;
}

/** Saves on Enter or on leaving. Refused text stays, with the reason, and Escape drops it. */
export function CommitField({ value, onCommit, onDone, className, ...rest }: Props) {
  const [draft, setDraft] = useState<string | null>(null);
  const [problem, setProblem] = useState<Words | null>(null);

  function finish() {
    setDraft(null);
    setProblem(null);
    onDone?.();
  }

  async function commit() {
    const refused = draft === null || draft === value ? null : await onCommit(draft);
    if (refused) setProblem(refused);
    else finish();
  }

  return (
    <span className="inline-flex min-w-0 flex-col gap-1">
      <input
        autoComplete="off"
        dir="auto"
        value={draft ?? value}
        aria-invalid={problem !== null}
        onChange={(event) => setDraft(event.target.value)}
        onBlur={() => void commit()}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && !event.nativeEvent.isComposing) void commit();
          if (event.key !== 'Escape' || (draft === null && !onDone)) return;
          // This Escape is the field's: it neither closes a dialog nor leaves the field, which would save.
          event.preventDefault();
          finish();
        }}
        className={classes('field', className)}
        {...rest}
      />
      <Problem className="text-sm">{problem}</Problem>
    </span>
  );
}
