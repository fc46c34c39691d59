import type { FoundProblem } from '@/lib/questions/import/found';
import type { Query } from '@/lib/questions/import/corrections';
import { isPhrase } from '@/lib/language/words';
import { say, t } from '../../_language/say';
import { Button } from '../../_ui/button';
import type { Match } from './matches';
import { Picker } from './picker';
import { ProblemItems } from './problem-items';
import type { OnFiles } from './use-sources';

// What a preview has to tell the host, above its questions.

const MISSING_SHOWN = 5;

export function Asking({
  query,
  onChosen,
}: {
  query: Query<string>;
  onChosen: (choice: Query['choices'][number]) => void;
}) {
  return (
    <section aria-label={t('A question for you')} className="bg-gold text-ink-950 rounded-xl p-3">
      <h3 className="mb-2 text-lg font-bold wrap-anywhere">{query.text}</h3>
      <div className="flex flex-wrap gap-2 text-white">
        {query.choices.map((choice, place) => (
          <Button key={place} size="medium" className="text-left wrap-anywhere" onClick={() => onChosen(choice)}>
            {choice.label}
          </Button>
        ))}
      </div>
    </section>
  );
}

interface ProblemsProps<T> {
  problems: T[];
  total: number;
  /** Left out while the file as a whole is in doubt. */
  onMend?: (problem: T) => void;
}

export function Problems<T extends FoundProblem>({ problems, total, onMend }: ProblemsProps<T>) {
  const mend = (problem: T) =>
    onMend &&
    problem.draft && (
      <Button aria-label={t('Mend row {row}', { row: problem.row ?? '' })} onClick={() => onMend(problem)}>
        {t('Mend')}
      </Button>
    );
  return (
    <section aria-label={t('Problems')} className="card border-gold! p-3">
      {problems.some(({ row }) => row !== null) && (
        <h3 className="text-gold font-bold">
          {t('{count, plural, one {# problem} other {# problems}}. A row with one is left out, unless you mend it.', {
            count: total,
          })}
        </h3>
      )}
      <ul className="max-h-64 overflow-y-auto wrap-anywhere">
        <ProblemItems problems={problems} total={total} action={mend} />
      </ul>
    </section>
  );
}

export function FilesFound({ names, match, onFiles }: { names: string[]; match: Match; onFiles: OnFiles }) {
  const missing = names.map(match).filter(isPhrase);
  return (
    <section aria-label={t('Pictures and clips')} className={`card p-3 ${missing.length > 0 ? 'border-gold!' : ''}`}>
      <h3 className={`font-bold ${missing.length > 0 ? 'text-gold' : 'text-good'}`}>
        {t('Pictures and clips: {found} of {total} found.', {
          found: names.length - missing.length,
          total: names.length,
        })}
      </h3>
      {missing.length > 0 && (
        <>
          <ul className="wrap-anywhere">
            {missing.slice(0, MISSING_SHOWN).map((why, place) => (
              <li key={place}>{say(why)}</li>
            ))}
            {missing.length > MISSING_SHOWN && (
              <li>{t('And {count, plural, other {# more}}.', { count: missing.length - MISSING_SHOWN })}</li>
            )}
          </ul>
          <p className="text-mist mt-2 flex flex-wrap items-center gap-2 text-sm *:text-white">
            {t('Drop them on this page, or their questions are saved without them.')}
            <Picker onFiles={onFiles}>{t('Choose files')}</Picker>
            <Picker folder onFiles={onFiles}>
              {t('Choose their folder')}
            </Picker>
          </p>
        </>
      )}
    </section>
  );
}
