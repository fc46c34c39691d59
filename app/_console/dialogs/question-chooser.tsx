import { games } from '@/lib/games';
import { categoryKey, type QuestionChoice } from '@/lib/questions/choice';
import { describeProblem, DIFFICULTIES } from '@/lib/questions/question';
import { classes } from '../../_ui/classes';
import { Secret } from '../secret';
import { ChoiceSetting, SettingGroup } from '../setting';
import { useDesk } from '../use-desk';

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
        {chip('All', !chosen, [])}
        {options.map(([value, label]) => chip(label, chosen?.includes(value) ?? false, toggled(chosen ?? [], value)))}
      </div>
    </SettingGroup>
  );
}

export function QuestionChooser() {
  const { desk, view } = useDesk();
  const { quickFire, threeOption, problems, setup } = view.questions;
  const quiz = games.some(({ id, questions }) => id === view.setup.game && questions);
  const packsPage = (
    <a href={`/packs?room=${view.code}`} target="_blank" className="text-gold font-bold underline">
      Import or edit packs
    </a>
  );
  if (!setup || !quiz) {
    return (
      <p>
        {quiz
          ? `This game has its own copy, with ${quickFire} quick-fire and ${threeOption} three-option questions left. Others can be chosen in the lobby.`
          : 'This game has no questions.'}{' '}
        {packsPage}
      </p>
    );
  }
  const { choice, packs, categories, fresh, shortage } = setup;
  const choose = (change: Partial<QuestionChoice>) => void desk.act('room.chooseQuestions', change);
  return (
    <div className="grid gap-x-10 md:grid-cols-2">
      <SettingGroup title="Packs">
        {packs.map((pack) => (
          <label key={pack.id} className="flex cursor-pointer items-center gap-3 py-1">
            <input
              type="checkbox"
              className="accent-gold size-5 shrink-0"
              checked={choice.packs.includes(pack.id)}
              onChange={() => choose({ packs: toggled(choice.packs, pack.id) })}
            />
            <span className="min-w-0 wrap-anywhere">
              <bdi className="font-semibold">{pack.name}</bdi>
              <span className="text-mist block text-sm">
                {pack.quickFire} quick-fire, {pack.threeOption} three-option
              </span>
            </span>
          </label>
        ))}
        <p className="mt-3">{packsPage}</p>
      </SettingGroup>
      <div className="min-w-0">
        <div role="status" className="card mb-4 p-3">
          <p className="text-lg font-bold">
            {quickFire} quick-fire and {threeOption} three-option
          </p>
          <p className="text-mist text-sm">
            A room never asks a question twice.{' '}
            {choice.order === 'file'
              ? 'Packs follow one another in the order that you ticked them.'
              : `${fresh} of these are new to every room, and come first.`}
          </p>
          {shortage && <p className="text-gold mt-1 font-bold">{shortage} Tick more, or be ready to read your own.</p>}
        </div>
        <div className="mb-4">
          <ChoiceSetting
            label="Order"
            value={choice.order}
            options={[
              ['shuffled', 'Shuffled'],
              ['file', 'As in the file'],
            ]}
            onChange={(order) => choose({ order })}
          />
        </div>
        <Filter
          title="Difficulty"
          options={DIFFICULTIES.map((level) => [level, level] as const)}
          chosen={choice.difficulties}
          onChange={(difficulties) => choose({ difficulties })}
        />
        <Filter
          title="Categories"
          options={categories.map(
            ({ name, count }) => [categoryKey(name), `${name || 'None given'} (${count})`] as const,
          )}
          chosen={choice.categories?.map(categoryKey) ?? null}
          onChange={(chosen) => choose({ categories: chosen })}
        />
        {problems.length > 0 && (
          <SettingGroup title="Problems">
            <Secret>
              <ul
                aria-label="Problems in the question files"
                className="text-gold list-disc pl-4 text-sm wrap-anywhere"
              >
                {problems.map((problem, place) => (
                  <li key={place}>{describeProblem(problem)}</li>
                ))}
              </ul>
            </Secret>
          </SettingGroup>
        )}
      </div>
    </div>
  );
}
