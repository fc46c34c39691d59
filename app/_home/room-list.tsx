import { useState } from 'react';
import { Refusal } from '@/lib/refusal';
import { t } from '../_language/say';
import { callApi } from '../_client/api';
import { keep } from '../_client/kept';
import { Problem } from '../_ui/problem';
import { ConfirmDeletion } from './confirm-deletion';
import type { KnownRoom } from './known-rooms';
import { RoomRow } from './room-row';
import { RoomSearch, useRoomSearch } from './room-search';

/** A deletion writes the whole database afresh. */
const PATIENCE = 120_000;

/** Every room, or without the host key those that this browser has run. */
export function RoomList({ hostKey }: { hostKey: string | null }) {
  const search = useRoomSearch(hostKey);
  const { page, problem, query, setQuery } = search;
  const [doomed, setDoomed] = useState<KnownRoom | null>(null);

  async function remove({ code, operatorKey }: KnownRoom) {
    const outcome = await callApi(`/rooms/${code}`, { key: operatorKey, method: 'DELETE', patience: PATIENCE });
    setQuery({ ...query });
    if (outcome instanceof Refusal && outcome.code !== 'unknown-room') return outcome;
    keep(`operator.${code}`, '');
  }

  if (!page) return <Problem>{problem}</Problem>;
  const { total, rooms, offset } = page;
  return (
    <>
      {(hostKey !== null || total > 0) && (
        <section className="flex flex-col gap-2">
          <h2 className="caption text-mist text-sm">{t('Earlier rooms')}</h2>
          {hostKey && <RoomSearch search={search} />}
          <Problem>{problem}</Problem>
          <ul
            key={offset}
            className="card divide-ink-700 divide-y overflow-y-auto xl:max-h-[calc(84dvh-10.5rem)] empty:hidden"
          >
            {rooms.map((room) => (
              <RoomRow key={room.code} room={room} onDelete={() => setDoomed(room)} />
            ))}
          </ul>
          {total === 0 && (
            <p className="card text-mist p-4">
              {page.words ? t('No room has all of those words.') : t('The rooms that you create will be listed here.')}
            </p>
          )}
        </section>
      )}
      {doomed && (
        <ConfirmDeletion
          title={t('Delete room {code}?', { code: doomed.code })}
          label={t('Delete the room')}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        >
          {doomed.title
            ? t('“{title}” goes for good, with its names, answers and results, and its screens stop showing it.', {
                title: doomed.title,
              })
            : t('The room goes for good, with its names, answers and results, and its screens stop showing it.')}{' '}
          {t('Backups that you have already made keep their copy.')}
        </ConfirmDeletion>
      )}
    </>
  );
}
