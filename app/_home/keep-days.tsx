import { useState, type SubmitEvent } from 'react';
import type { Words } from '@/lib/language/words';
import { MAX_KEEP_DAYS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { t } from '../_language/say';
import { callApi } from '../_client/api';
import { Button } from '../_ui/button';
import { Problem } from '../_ui/problem';
import { ConfirmDeletion } from './confirm-deletion';

/** How long rooms are kept. Null is for ever. */
export function KeepDays({ hostKey, initial }: { hostKey: string; initial: number | null }) {
  const [saved, setSaved] = useState(initial);
  const [typed, setTyped] = useState(String(initial ?? ''));
  const [asking, setAsking] = useState(false);
  const [problem, setProblem] = useState<Words | null>(null);
  const keepDays = typed === '' ? null : Number(typed);

  async function save() {
    const outcome = await callApi('/host', { key: hostKey, method: 'PATCH', body: { keepDays } });
    setProblem(outcome instanceof Refusal ? outcome.message : null);
    if (!(outcome instanceof Refusal)) setSaved(keepDays);
    return outcome;
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if ((keepDays ?? Infinity) < (saved ?? Infinity)) setAsking(true);
    else void save();
  }

  return (
    <section aria-label={t('Keeping rooms')} className="flex flex-col gap-1 text-sm">
      <form onSubmit={submit} className="flex flex-wrap items-center gap-2">
        <label className="flex flex-wrap items-center gap-2">
          {t('Days to keep a room')}
          <input
            type="number"
            min={1}
            max={MAX_KEEP_DAYS}
            placeholder={t('For ever')}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            className="field w-36"
          />
        </label>
        <Button type="submit" disabled={keepDays === saved}>
          {t('Save')}
        </Button>
      </form>
      <p role="status" className="text-mist">
        {saved === null
          ? t('Rooms are kept until you delete them.')
          : t('A room is deleted {days, plural, one {# day} other {# days}} after it was last used.', {
              days: saved,
            })}{' '}
        {t('Rehearsals go after a day.')}
      </p>
      <Problem>{problem}</Problem>
      {asking && keepDays !== null && (
        <ConfirmDeletion
          title={t('Keep rooms for {days, plural, one {# day} other {# days}}?', { days: keepDays })}
          label={t('Delete old rooms')}
          onConfirm={save}
          onClose={() => setAsking(false)}
        >
          {t(
            'Rooms that have not been used for that long will be deleted within the hour, with their names and results. Others will follow as they reach that age.',
          )}
        </ConfirmDeletion>
      )}
    </section>
  );
}
