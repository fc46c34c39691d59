import { useState } from 'react';
import { listOf, type Words } from '@/lib/language/words';
import type { LeagueView } from '@/lib/league/view';
import { t } from '../_language/say';
import { kept } from '../_client/kept';
import type { KnownRoom } from '../_home/known-rooms';
import { RoomSearch, useRoomSearch } from '../_home/room-search';
import { Dialog } from '../_ui/dialog';
import { Problem } from '../_ui/problem';
import type { Change } from './calls';
import { dateOf } from '../_language/dates';

function resultOf({ unreadable, winners, tied, finished }: KnownRoom): string {
  if (unreadable) return t('Cannot be opened');
  if (winners.length === 0) return t('No winner yet');
  const names = listOf(winners, tied);
  return finished ? t('Won by {names}', { names }) : t('Led by {names}', { names });
}

export function NightPicker({ league, change, onClose }: { league: LeagueView; change: Change; onClose: () => void }) {
  const search = useRoomSearch(kept('host'));
  const [problem, setProblem] = useState<Words | null>(null);
  const chosen = [...league.nights, ...league.missing.filter(({ why }) => why === 'unreadable')].map(
    ({ code }) => code,
  );
  return (
    <Dialog small title={t('Choose nights')} onClose={onClose}>
      <RoomSearch search={search} />
      <Problem className="mt-2">{problem ?? search.problem}</Problem>
      <ul aria-label={t('Rooms')} className="divide-ink-700 mt-2 h-[min(26rem,55dvh)] divide-y overflow-y-auto px-1">
        {search.page?.rooms.map((room) => {
          const { code, title, rehearsal } = room;
          const date = room.playedAt ?? room.updatedAt;
          return (
            <li key={code}>
              <label className="flex items-center gap-3 py-2">
                <input
                  type="checkbox"
                  checked={chosen.includes(code)}
                  onChange={({ target }) =>
                    void change(`/nights/${code}`, { method: target.checked ? 'PUT' : 'DELETE' }).then(setProblem)
                  }
                  className="accent-gold size-5 shrink-0"
                />
                <span className="headline w-20 shrink-0">{code}</span>
                <span className="min-w-0 wrap-anywhere">
                  <b>{date && dateOf(date)}</b> <bdi>{title}</bdi>
                  <span className="text-mist block text-sm">
                    {rehearsal && `${t('Rehearsal')}. `}
                    {resultOf(room)}
                  </span>
                </span>
              </label>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
