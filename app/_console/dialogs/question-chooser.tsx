import { games } from '@/lib/games';
import { describeCounts, totalOf } from '@/lib/questions/catalogue';
import type { QuestionChoice } from '@/lib/questions/choice';
import { describeProblem } from '@/lib/questions/question';
import { say, t } from '../../_language/say';
import { ChoiceFilters, PackTicks } from '../../_packs/choice-fields';
import { Secret } from '../secret';
import { SettingGroup } from '../setting';
import { useDesk } from '../use-desk';

export function QuestionChooser() {
  const { desk, view } = useDesk();
  const { problems, setup, ...counts } = view.questions;
  const packsPage = (
    <a href={`/packs?room=${view.code}`} target="_blank" className="text-gold font-bold underline">
      {t('Import or edit packs')}
    </a>
  );
  if (!setup) {
    return (
      <p>
        {games.some(({ id, questions }) => id === view.setup.game && questions)
          ? t(
              'This round has {count, plural, one {# question} other {# questions}} left: {counts}. Others can be chosen in the lobby.',
              { count: totalOf(counts), counts: describeCounts(counts) },
            )
          : t('This game has no questions.')}{' '}
        {packsPage}
      </p>
    );
  }
  const { choice, packs, categories, fresh, shortage } = setup;
  const choose = (change: Partial<QuestionChoice>) => void desk.act('room.chooseQuestions', { game: null, ...change });
  return (
    <div className="grid gap-x-10 md:grid-cols-2">
      <p className="text-mist mb-4 md:col-span-2">
        {t('These are for every game that you start off the cuff. A round of the running order has its own.')}
      </p>
      <PackTicks packs={packs} choice={choice} onChange={choose}>
        {packsPage}
      </PackTicks>
      <div className="min-w-0">
        <div role="status" className="card mb-4 p-3">
          <p className="text-lg font-bold">{say(describeCounts(counts))}</p>
          <p className="text-mist text-sm">
            {t('A room never asks a question twice.')}{' '}
            {choice.order === 'file'
              ? t('Packs follow one another in the order that you ticked them.')
              : t('{fresh, plural, other {{fresh} of these are new to every room, and come first.}}', { fresh })}
          </p>
          {shortage && (
            <p className="text-gold mt-1 font-bold">
              {shortage} {t('Tick more, or be ready to read your own.')}
            </p>
          )}
        </div>
        <ChoiceFilters categories={categories} choice={choice} onChange={choose} />
        {problems.length > 0 && (
          <SettingGroup title={t('Problems')}>
            <Secret>
              <ul
                aria-label={t('Problems in the question files')}
                className="text-gold list-disc pl-4 text-sm wrap-anywhere"
              >
                {problems.map((problem, place) => (
                  <li key={place}>{say(describeProblem(problem))}</li>
                ))}
              </ul>
            </Secret>
          </SettingGroup>
        )}
      </div>
    </div>
  );
}
