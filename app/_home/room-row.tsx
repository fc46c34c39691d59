import { Trash2 } from 'lucide-react';
import type { RoomListing } from '@/lib/protocol';
import { listOf } from '@/lib/words';
import { Button } from '../_ui/button';
import type { KnownRoom } from './known-rooms';

export const openRoom = ({ code, operatorKey, rehearsal }: Pick<RoomListing, 'code' | 'operatorKey' | 'rehearsal'>) =>
  location.assign(`/${rehearsal ? 'rehearsal' : 'console'}/${code}#key=${operatorKey}`);

const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function standing({ game, finished, winners, tied, playedAt }: KnownRoom): string {
  if (finished) return winners.length > 0 ? `Won by ${listOf(winners, tied)}` : 'Finished';
  if (game) return `Playing ${game}`;
  if (winners.length > 0) return `Between rounds, with ${listOf(winners, tied)} in the lead`;
  return playedAt === null ? 'In the lobby' : 'Between rounds';
}

export function RoomRow({ room, onDelete }: { room: KnownRoom; onDelete: () => void }) {
  const { code, title, people, rehearsal, unreadable, finished } = room;
  const date = room.playedAt ?? room.updatedAt;
  const verb = finished ? 'Open' : 'Resume';
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1 py-3 pr-2 pl-4">
      <span className="headline w-24 text-xl max-sm:mr-auto max-sm:w-auto">{code}</span>
      <span className="min-w-0 wrap-anywhere max-sm:order-last max-sm:w-full sm:flex-1">
        {title && (
          <b dir="auto" className="block text-left">
            {title}
          </b>
        )}
        {rehearsal && <b className="caption text-gold mr-2 text-xs">Rehearsal</b>}
        {unreadable ? 'Cannot be opened' : standing(room)}
        <span className="text-mist block text-sm">
          {[date && when.format(date), !unreadable && `${people} ${people === 1 ? 'person' : 'people'}`]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </span>
      <Button size="medium" className="sm:w-24" aria-label={`${verb} ${code}`} onClick={() => openRoom(room)}>
        {verb}
      </Button>
      <Button look="quiet" className="min-h-10" aria-label={`Delete ${code}`} title="Delete" onClick={onDelete}>
        <Trash2 size={18} />
      </Button>
    </li>
  );
}
