import { useState, type ReactNode } from 'react';
import { describeCounts, type Category, type PackListing } from '@/lib/questions/catalogue';
import { categoryKey, type QuestionChoice } from '@/lib/questions/choice';
import { DIFFICULTIES } from '@/lib/questions/question';
import { DIFFICULTY_NAMES } from '@/lib/questions/kinds';
import { say, t } from '../_language/say';
import { InEnglishNote } from './in-english';
import { ChoiceSetting, SettingGroup } from '../_console/setting';
import { classes } from '../_ui/classes';

// Choosing questions, for the lobby and for a round of the running order.

interface FilterProps<T> {
  title: string;
  options: (readonly [value: T, label: string])[];
  /** Null for all. */
  chosen: T[] | null;
  onChange: (chosen: T[] | null) => void;
}

const toggled = <T,>(items: T[], item: T) =>
  items.includes(item) ? items.filter((one) => one !== item) : [...items, item];

function Filter<T>({ title, options, chosen, onChange }: FilterProps<T>) {
  const chip = (label: string, on: boolean, next: T[]) => (
    <button
      key={label}
      type="button"
      aria-pressed={on}
      onClick={() => onChange(next.length > 0 ? next : null)}
      className={classes(
        'max-w-full truncate rounded-full px-3 py-1 text-sm font-semibold',
        on ? 'text-ink-950 bg-white' : 'bg-ink-700 hover:bg-ink-600',
      )}
    >
      {label}
    </button>
  );
  return (
    <SettingGroup title={title}>
      <div className="flex flex-wrap gap-1.5">
        {chip(t('filter|All'), !chosen, [])}
        {options.map(([value, label]) => chip(label, chosen?.includes(value) ?? false, toggled(chosen ?? [], value)))}
      </div>
    </SettingGroup>
  );
}

interface ChoiceProps {
  choice: QuestionChoice;
  onChange: (change: Partial<QuestionChoice>) => void;
}

export function PackTicks({
  packs,
  choice,
  onChange,
  children,
}: ChoiceProps & { packs: PackListing[]; children: ReactNode }) {
  // One that has been deleted drops out at the next tick.
  const ticked =
    choice.packs?.filter((id) => packs.some((pack) => pack.id === id)) ??
    packs.flatMap(({ id, fromFile }) => (fromFile ? id : []));
  // Those ticked at the start come first, where they are seen. They then stay put under the pointer.
  const [first] = useState(ticked);
  const listed = packs.toSorted((a, b) => Number(first.includes(b.id)) - Number(first.includes(a.id)));
  return (
    <SettingGroup title={t('Packs')}>
      {listed.map((pack) => (
        <label key={pack.id} className="flex cursor-pointer items-center gap-3 py-1">
          <input
            type="checkbox"
            className="accent-gold size-5 shrink-0"
            checked={ticked.includes(pack.id)}
            onChange={() => onChange({ packs: toggled(ticked, pack.id) })}
          />
          <span className="min-w-0 wrap-anywhere">
            <bdi className="font-semibold">{pack.name}</bdi>
            <span className="text-mist block text-sm">{say(describeCounts(pack))}</span>
          </span>
        </label>
      ))}
      <InEnglishNote />
      <p className="mt-3">{children}</p>
    </SettingGroup>
  );
}

export function ChoiceFilters({ categories, choice, onChange }: ChoiceProps & { categories: Category[] }) {
  // A chosen category that the packs lack still needs its chip, or it could not be seen or unticked.
  const lacking = (choice.categories ?? [])
    .filter((chosen) => !categories.some(({ name }) => categoryKey(name) === categoryKey(chosen)))
    .map((name) => ({ name, count: 0 }));
  return (
    <>
      <div className="mb-4">
        <ChoiceSetting
          label={t('questions|Order')}
          value={choice.order}
          options={[
            ['shuffled', t('questions|Shuffled')],
            ['file', t('As in the file')],
          ]}
          onChange={(order) => onChange({ order })}
        />
      </div>
      <Filter
        title={t('Difficulty')}
        options={DIFFICULTIES.map((level) => [level, say(DIFFICULTY_NAMES[level])] as const)}
        chosen={choice.difficulties}
        onChange={(difficulties) => onChange({ difficulties })}
      />
      <Filter
        title={t('Categories')}
        options={[...categories, ...lacking].map(
          ({ name, count }) => [categoryKey(name), `${name || t('category|None given')} (${count})`] as const,
        )}
        chosen={choice.categories?.map(categoryKey) ?? null}
        onChange={(chosen) => onChange({ categories: chosen })}
      />
    </>
  );
}
