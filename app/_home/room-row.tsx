import { Trash2 } from 'lucide-react';
import { listOf } from '@/lib/language/words';
import type { RoomListing } from '@/lib/protocol';
import { t } from '../_language/say';
import { dateAndTimeOf } from '../_language/dates';
import { Button } from '../_ui/button';
import type { KnownRoom } from './known-rooms';

export const openRoom = ({ code, operatorKey, rehearsal }: Pick<RoomListing, 'code' | 'operatorKey' | 'rehearsal'>) =>
  location.assign(`/${rehearsal ? 'rehearsal' : 'console'}/${code}#key=${operatorKey}`);

function standing({ game, finished, winners, tied, playedAt }: KnownRoom): string {
  if (finished) return winners.length > 0 ? t('Won by {names}', { names: listOf(winners, tied) }) : t('room|Finished');
  if (game) return t('room|Playing {game}', { game });
  if (winners.length > 0) return t('Between rounds, with {names} in the lead', { names: listOf(winners, tied) });
  return playedAt === null ? t('In the lobby') : t('Between rounds');
}

export function RoomRow({ room, onDelete }: { room: KnownRoom; onDelete: () => void }) {
  const { code, title, people, rehearsal, unreadable, finished } = room;
  const date = room.playedAt ?? room.updatedAt;

  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1 py-3 pr-2 pl-4">
      <span className="headline w-24 text-xl max-sm:mr-auto max-sm:w-auto">{code}</span>
      <span className="min-w-0 wrap-anywhere max-sm:order-last max-sm:w-full sm:flex-1">
        {title && (
          <b dir="auto" className="block text-left">
            {title}
          </b>
        )}
        {rehearsal && <b className="caption text-gold mr-2 text-xs">{t('Rehearsal')}</b>}
        {unreadable ? t('Cannot be opened') : standing(room)}
        <span className="text-mist block text-sm">
          {[
            date && dateAndTimeOf(date),
            !unreadable && t('{count, plural, one {# person} other {# people}}', { count: people }),
          ]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </span>
      <Button
        size="medium"
        className="sm:min-w-24"
        aria-label={finished ? t('Open {code}', { code }) : t('Resume {code}', { code })}
        onClick={() => openRoom(room)}
      >
        {finished ? t('verb|Open') : t('Resume')}
      </Button>
      <Button
        look="quiet"
        className="min-h-10"
        aria-label={t('Delete {code}', { code })}
        title={t('Delete the room')}
        onClick={onDelete}
      >
        <Trash2 size={18} />
      </Button>
    </li>
  );
}
