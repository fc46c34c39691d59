import type { Words } from '@/lib/language/words';
import { say } from '../_language/say';
import { classes } from './classes';

export interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly (readonly [value: T, label: Words])[];
  onChange: (value: T) => void;
}

/** One of a few. Buttons, because a focused menu or radio would take the console's keys. */
export function Choice<T>({ label, value, options, onChange }: ChoiceProps<T>) {
  return (
    <div
      role="group"
      aria-label={label}
      className="bg-ink-950 inline-flex max-w-full shrink-0 flex-wrap gap-0.5 rounded-lg p-0.5"
    >
      {options.map(([option, name]) => (
        <button
          key={String(option)}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
          className={classes(
            'min-h-7 rounded-md px-2.5 text-sm font-semibold',
            option === value ? 'text-ink-950 bg-white' : 'text-mist hover:bg-ink-700',
          )}
        >
          {say(name)}
        </button>
      ))}
    </div>
  );
}
