import { useState, type SubmitEvent } from 'react';
import type { Words } from '@/lib/language/words';
import type { LeagueRow } from '@/lib/league/view';
import { locale, rich, t } from '../_language/say';
import { Button } from '../_ui/button';
import { Dialog } from '../_ui/dialog';
import { Problem } from '../_ui/problem';
import type { Change } from './calls';

interface Props {
  from: LeagueRow;
  rows: LeagueRow[];
  change: Change;
  onClose: () => void;
}

export function MergeDialog({ from, rows, change, onClose }: Props) {
  const [into, setInto] = useState('');
  const [problem, setProblem] = useState<Words | null>(null);
  const others = rows
    .filter(({ id, forgotten }) => id !== from.id && !forgotten)
    .sort((a, b) => a.name.localeCompare(b.name, locale()));
  const met = rows
    .find(({ id }) => id === into)
    ?.rounds.some((points, night) => points !== null && from.rounds[night] !== null);
  async function merge(event: SubmitEvent) {
    event.preventDefault();
    const refused = await change('/merge', { body: { from: from.id, into } });
    if (refused) setProblem(refused);
    else onClose();
  }
  return (
    <Dialog small sticky title={t('Merge two spellings')} onClose={onClose}>
      <form onSubmit={(event) => void merge(event)} className="flex flex-col items-start gap-3">
        <label className="flex w-full flex-col gap-2">
          <span>{rich('<b>{name}</b> is really', { b: <bdi className="font-bold" />, name: from.name })}</span>
          <select data-autofocus value={into} onChange={({ target }) => setInto(target.value)} className="field">
            <option value="">{t('Choose the name to keep')}</option>
            {others.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {met && (
          <p role="status" className="text-gold">
            {t('Both played on the same night. Their points for it will be added together.')}
          </p>
        )}
        <Problem>{problem}</Problem>
        <Button type="submit" look="primary" size="medium" disabled={into === ''}>
          {t('Merge them')}
        </Button>
      </form>
    </Dialog>
  );
}
