import { useEffect, useState } from 'react';
import type { Words } from '@/lib/language/words';
import { ROOMS_A_PAGE } from '@/lib/limits';
import type { RoomPage } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import { t } from '../_language/say';
import { callApi } from '../_client/api';
import { Button } from '../_ui/button';
import { knownRooms, type KnownRoom } from './known-rooms';

/** Waits for a pause in the typing. */
const SEARCH_AFTER = 150;

interface Page {
  total: number;
  rooms: KnownRoom[];
}

async function findRooms(key: string | null, words: string, offset: number): Promise<Page | Refusal> {
  if (key) return callApi<RoomPage>(`/rooms?${new URLSearchParams({ words, offset: `${offset}` })}`, { key });
  const rooms = await knownRooms();
  return { total: rooms.length, rooms };
}

/** A page of the rooms that have the words typed. */
export function useRoomSearch(hostKey: string | null) {
  const [query, setQuery] = useState({ words: '', offset: 0 });
  const [page, setPage] = useState<(Page & typeof query) | null>(null);
  const [problem, setProblem] = useState<Words | null>(null);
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
  return { page, problem, query, setQuery };
}

export function RoomSearch({ search: { page, query, setQuery } }: { search: ReturnType<typeof useRoomSearch> }) {
  if (!page) return null;
  const { total, rooms, offset } = page;
  const turn = (pages: number) => setQuery({ ...query, offset: offset + pages * ROOMS_A_PAGE });
  return (
    <div className="flex flex-wrap items-center gap-2">
      <input
        type="search"
        aria-label={t('Search the rooms')}
        placeholder={t('Title, winner, date or code')}
        maxLength={200}
        value={query.words}
        onChange={({ target }) => setQuery({ words: target.value, offset: 0 })}
        className="field flex-1 basis-48"
      />
      <p role="status" className="text-mist text-sm">
        {total > rooms.length
          ? t('{first} to {last} of {total}', { first: offset + 1, last: offset + rooms.length, total })
          : t('{count, plural, one {# room} other {# rooms}}', { count: total })}
      </p>
      {total > ROOMS_A_PAGE && (
        <>
          <Button disabled={offset === 0} onClick={() => turn(-1)}>
            {t('rooms|Newer')}
          </Button>
          <Button disabled={offset + ROOMS_A_PAGE >= total} onClick={() => turn(1)}>
            {t('rooms|Older')}
          </Button>
        </>
      )}
    </div>
  );
}
