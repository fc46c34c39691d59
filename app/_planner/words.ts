import { games } from '@/lib/games';
import type { Item, Round } from '@/lib/room/rounds/state';
import type { RoundStock } from '@/lib/shows/stock';
import { countOf } from '@/lib/words';

export const KINDS = { interval: 'Interval', slide: 'Slide', standings: 'Standings' } as const;

export const gameOf = (round: Round) => games.find(({ id }) => id === round.game);

export const kindOf = (item: Item): string =>
  item.kind === 'round' ? (gameOf(item)?.title ?? item.game) : KINDS[item.kind];

function detailsOf(item: Item): (string | false)[] {
  switch (item.kind) {
    case 'interval':
      return [countOf(item.minutes, 'minute')];
    case 'slide':
      return [item.media ? `with a ${item.media.kind}` : false, item.text];
    case 'standings':
      return [item.reveal ? 'revealed from the bottom' : 'all at once'];
    case 'round': {
      const { entrants, counts, multiplier } = item;
      return [
        entrants.who === 'top' ? `top ${entrants.count}` : entrants.who === 'picked' && 'picked on the night',
        counts === 'none' ? 'does not count' : `by ${counts}${multiplier === 1 ? '' : ` ×${multiplier}`}`,
      ];
    }
  }
}

/** The line under an item's title. */
export const describeItem = (item: Item): string =>
  [kindOf(item) !== item.title && kindOf(item), ...detailsOf(item)]
    .filter(Boolean)
    .join(' · ')
    .replace(/^\p{Ll}/u, (first) => (item.kind === 'slide' ? first : first.toUpperCase()));

/** `shortage` is the room's own word on it, if there is a room. */
export const warningOf = (stock: RoundStock | undefined, shortage?: string): string =>
  [
    stock?.deleted &&
      `${stock.deleted === 1 ? 'One of its packs has' : `${stock.deleted} of its packs have`} been deleted.`,
    shortage ?? stock?.shortage,
  ]
    .filter(Boolean)
    .join(' ');
