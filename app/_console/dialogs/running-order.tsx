import { useRef, useState } from 'react';
import { games } from '@/lib/games';
import { Refusal } from '@/lib/refusal';
import { edited, type Edit } from '@/lib/shows/editing';
import type { KeptShow } from '@/lib/shows/prepared';
import { rich, say, t } from '../../_language/say';
import { newId } from '../../_client/ids';
import { kept } from '../../_client/kept';
import { useAttempt } from '../../_packs/use-attempt';
import { saveAsShow } from '../../_planner/calls';
import { Planner } from '../../_planner/planner';
import { Button } from '../../_ui/button';
import { Dialog } from '../../_ui/dialog';
import { Problem } from '../../_ui/problem';
import { useDesk } from '../use-desk';
import { titleOf } from '@/lib/room/rounds/state';

function SaveAsShow() {
  const { code, preferences } = useDesk().view;
  const { busy, problem, attempt } = useAttempt();
  const [saved, setSaved] = useState<KeptShow>();
  const save = () => attempt(saveAsShow(code, preferences.brand.title || t('Room {code}', { code })), setSaved);
  return (
    <>
      <Button title={t('Keeps the whole evening, played or not, for another night')} disabled={busy} onClick={save}>
        {t('Save as a show')}
      </Button>
      <p role="status" className="text-sm">
        {saved && (
          <a href={`/shows/${saved.id}`} target="_blank" className="text-gold font-bold underline">
            {rich('Saved as <b>{name}</b>', { name: saved.show.name, b: <bdi /> })}
          </a>
        )}
      </p>
      <Problem className="text-sm">{problem}</Problem>
    </>
  );
}

export function RunningOrder({ onClose }: { onClose: () => void }) {
  const { desk, view } = useDesk();
  const { upcoming, played, current, progress, shortages } = view.evening;
  const queue = useRef<Promise<unknown>>(null);

  // Each edit waits for the one before, and starts from what that left.
  function send(edit: Edit) {
    const sent = Promise.resolve(queue.current).then(() => {
      const items = edited(desk.view.evening.upcoming, edit, games, newId, say);
      return items instanceof Refusal ? say(items.message) : desk.submit('room.setRunningOrder', { items });
    });
    queue.current = sent.catch(reportError);
    return sent;
  }

  const now = played.find(({ id }) => id === current);
  const roundsIn = (items: { kind: string; skipped?: boolean }[]) =>
    items.filter(({ kind, skipped }) => kind === 'round' && !skipped).length;
  // The display's numbers leave out games that were played off the cuff.
  const roundsPlayed = progress ? progress.of - roundsIn(upcoming) : roundsIn(played);
  return (
    <Dialog
      sticky
      title={t('Running order')}
      onClose={onClose}
      tabs={
        <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
          {now && (
            <p className="text-mist max-w-72 truncate text-sm">
              {rich('On now: <b>{title}</b>', { title: titleOf(now), b: <bdi className="font-bold text-white" /> })}
            </p>
          )}
          {kept('host') && <SaveAsShow />}
        </div>
      }
    >
      <Planner items={upcoming} onEdit={send} room={{ code: view.code, roundsPlayed, shortages }} />
    </Dialog>
  );
}
