import type { ReactNode } from 'react';
import type { Words } from '@/lib/language/words';
import { t } from '../_language/say';
import { Choice, type ChoiceProps } from '../_ui/choice';
import { CommitField } from '../_ui/commit-field';

/** One line of a settings form. Its control carries its own accessible name. */
export function Setting({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="grid grid-cols-1 items-center justify-items-start gap-x-3 gap-y-1 py-1 sm:grid-cols-[13rem_1fr]">
      <span aria-hidden>{label}</span>
      {children}
    </div>
  );
}

export function SettingGroup({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section aria-label={title} className="mb-5 break-inside-avoid">
      <h3 className="caption text-mist mb-1 text-xs">{title}</h3>
      {children}
    </section>
  );
}

export function ChoiceSetting<const T>(choice: ChoiceProps<T>) {
  return (
    <Setting label={choice.label}>
      <Choice {...choice} />
    </Setting>
  );
}

interface TextProps {
  label: string;
  value: string;
  placeholder?: string;
  onCommit: (typed: string) => Promise<Words | null> | Words;
}

export function TextSetting({ label, ...field }: TextProps) {
  return (
    <Setting label={label}>
      <CommitField aria-label={label} className="w-48" {...field} />
    </Setting>
  );
}

interface NumberProps {
  label: string;
  value: number | undefined;
  placeholder?: string;
  min: number;
  max: number;
  onCommit: (value: number) => Promise<Words | null>;
}

export function NumberField({ label, value, min, max, onCommit, ...rest }: NumberProps & { className: string }) {
  function commit(typed: string) {
    const number = Number(/^\s*(-?\d+)\s*\p{L}*\s*$/u.exec(typed.normalize('NFKC'))?.[1]);
    return number >= min && number <= max
      ? onCommit(number)
      : t('Type a whole number from {min} to {max}.', { min, max });
  }
  return <CommitField {...rest} aria-label={label} value={String(value ?? '')} onCommit={commit} />;
}

export function NumberSetting(field: NumberProps) {
  return (
    <Setting label={field.label}>
      <NumberField {...field} className="w-48" />
    </Setting>
  );
}
