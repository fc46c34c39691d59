import { useState } from 'react';
import { totalOf, type PackListing } from '@/lib/questions/catalogue';
import { Refusal } from '@/lib/refusal';
import { t } from '../_language/say';
import { Button } from '../_ui/button';
import { CommitField } from '../_ui/commit-field';
import { Problem } from '../_ui/problem';
import { createPack, deletePack, exportPack, playWith, renamePack } from './calls';
import { useAttempt } from './use-attempt';

interface Props {
  pack: PackListing;
  /** The room whose console opened this page. */
  room: string | null;
  /** With the pack to show next, if any. */
  onChanged: (pack?: PackListing) => void;
}

export function PackHeader({ pack, room, onChanged }: Props) {
  const { id, name, fromFile } = pack;
  const { busy, problem, attempt } = useAttempt();
  const [asked, setAsked] = useState<'delete' | 'chosen' | null>(null);

  async function rename(typed: string) {
    const renamed = await renamePack(id, typed);
    if (renamed instanceof Refusal) return renamed.message;
    onChanged(renamed);
    return null;
  }

  return (
    <header className="flex flex-col gap-2">
      <div className="flex flex-wrap items-start gap-2 *:first:flex-1 *:first:basis-64">
        {fromFile ? (
          <h2 className="py-1.5 text-xl font-bold wrap-anywhere">{name}</h2>
        ) : (
          <CommitField aria-label={t('The pack’s name')} value={name} onCommit={rename} className="text-xl font-bold" />
        )}
        <Button
          look="primary"
          size="medium"
          disabled={busy || totalOf(pack) === 0}
          onClick={() =>
            attempt(playWith(id, room), (address) => (room ? setAsked('chosen') : location.assign(address)))
          }
        >
          {room ? t('Use in room {room}', { room }) : t('Play with this pack')}
        </Button>
        <Button size="medium" disabled={busy} onClick={() => attempt(exportPack(pack))}>
          {t('Export CSV')}
        </Button>
        <Button
          size="medium"
          disabled={busy}
          onClick={() => attempt(createPack(name.replace(/\.\w{3,4}$/, '').slice(0, 76), id), onChanged)}
        >
          {fromFile ? t('Copy, to edit') : t('verb|Copy')}
        </Button>
        {!fromFile && (
          <Button size="medium" onClick={() => setAsked('delete')}>
            {t('Delete')}
          </Button>
        )}
      </div>
      {asked === 'delete' && (
        <p className="card flex flex-wrap items-center gap-3 p-3">
          {t(
            'Delete this pack and its {count, plural, one {# question} other {# questions}} for good? A game that is being played keeps its copy.',
            { count: totalOf(pack) },
          )}
          <Button look="alert" disabled={busy} onClick={() => attempt(deletePack(id), () => onChanged())}>
            {t('Yes, delete')}
          </Button>
          <Button onClick={() => setAsked(null)}>{t('pack|Keep it')}</Button>
        </p>
      )}
      {asked === 'chosen' && (
        <p role="status" className="bg-good-deep rounded-xl p-3 font-bold">
          {t(
            'Room {room} will use this pack for any game that is started off the cuff. Go back to the console’s tab.',
            { room: room ?? '' },
          )}
        </p>
      )}
      <Problem>{problem}</Problem>
    </header>
  );
}
