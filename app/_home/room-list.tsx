import { useEffect, useState } from 'react';
import { ROOMS_A_PAGE } from '@/lib/limits';
import type { RoomPage } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import { countOf } from '@/lib/words';
import { callApi } from '../_client/api';
import { keep } from '../_client/kept';
import { Button } from '../_ui/button';
import { Problem } from '../_ui/problem';
import { ConfirmDeletion } from './confirm-deletion';
import { knownRooms, type KnownRoom } from './known-rooms';
import { RoomRow } from './room-row';

/** Waits for a pause in the typing. */
const SEARCH_AFTER = 150;
/** A deletion writes the whole database afresh. */
const PATIENCE = 120_000;

interface Page {
  total: number;
  rooms: KnownRoom[];
}

async function findRooms(key: string | null, words: string, offset: number): Promise<Page | Refusal> {
  if (key) return callApi<RoomPage>(`/rooms?${new URLSearchParams({ words, offset: `${offset}` })}`, { key });
  const rooms = await knownRooms();
  return { total: rooms.length, rooms };
}

/** Every room, or without the host key those that this browser has run. */
export function RoomList({ hostKey }: { hostKey: string | null }) {
  const [query, setQuery] = useState({ words: '', offset: 0 });
  const [page, setPage] = useState<(Page & typeof query) | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [doomed, setDoomed] = useState<KnownRoom | null>(null);
  useEffect(() => {
    let wanted = true;
    async function load() {
      const found = await findRooms(hostKey, query.words, query.offset);
      if (!wanted) return;
      setProblem(found instanceof Refusal ? found.message : null);
      if (found instanceof Refusal) return;
      // The last room of the last page has gone.
      if (found.rooms.length === 0 && query.offset > 0) setQuery({ ...query, offset: query.offset - ROOMS_A_PAGE });
      else setPage({ ...found, ...query });
    }
    const timer = setTimeout(() => void load(), query.words ? SEARCH_AFTER : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [hostKey, query]);

  async function remove({ code, operatorKey }: KnownRoom) {
    const outcome = await callApi(`/rooms/${code}`, { key: operatorKey, method: 'DELETE', patience: PATIENCE });
    setQuery({ ...query });
    if (outcome instanceof Refusal && outcome.code !== 'unknown-room') return outcome;
    keep(`operator.${code}`, '');
  }

  if (!page) return <Problem>{problem}</Problem>;
  const { total, rooms, offset } = page;
  const turn = (pages: number) => setQuery({ ...query, offset: offset + pages * ROOMS_A_PAGE });
  return (
    <>
      {(hostKey !== null || total > 0) && (
        <section className="flex flex-col gap-2">
          <h2 className="caption text-mist text-sm">Earlier rooms</h2>
          {hostKey && (
            <div className="flex flex-wrap items-center gap-2">
              <input
                type="search"
                aria-label="Search the rooms"
                placeholder="Title, winner, date or code"
                maxLength={200}
                value={query.words}
                onChange={({ target }) => setQuery({ words: target.value, offset: 0 })}
                className="field flex-1 basis-48"
              />
              <p role="status" className="text-mist text-sm">
                {total > rooms.length
                  ? `${offset + 1} to ${offset + rooms.length} of ${total}`
                  : countOf(total, 'room')}
              </p>
              {total > ROOMS_A_PAGE && (
                <>
                  <Button disabled={offset === 0} onClick={() => turn(-1)}>
                    Newer
                  </Button>
                  <Button disabled={offset + ROOMS_A_PAGE >= total} onClick={() => turn(1)}>
                    Older
                  </Button>
                </>
              )}
            </div>
          )}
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
              {page.words ? 'No room has all of those words.' : 'The rooms that you create will be listed here.'}
            </p>
          )}
        </section>
      )}
      {doomed && (
        <ConfirmDeletion
          title={`Delete room ${doomed.code}?`}
          label="Delete the room"
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        >
          {doomed.title ? `“${doomed.title}”` : 'The room'} goes for good, with its names, answers and results, and its
          screens stop showing it. Backups that you have already made keep their copy.
        </ConfirmDeletion>
      )}
    </>
  );
}
