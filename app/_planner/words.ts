import { msg, numberOf, type Words } from '@/lib/language/words';
import { games } from '@/lib/games';
import { titleOf, type Item, type Round } from '@/lib/room/rounds/state';
import type { RoundStock } from '@/lib/shows/stock';
import type { WrittenItem } from '@/lib/room/rounds/items';
import { locale, say, t } from '../_language/say';

export const KINDS = { interval: msg('Interval'), slide: msg('Slide'), standings: msg('Standings') } as const;

export const gameOf = (round: Round) => games.find(({ id }) => id === round.game);

export const kindOf = (item: Item): string =>
  say(item.kind === 'round' ? (gameOf(item)?.title ?? item.game) : KINDS[item.kind]);

function detailsOf(item: Item): (string | false)[] {
  switch (item.kind) {
    case 'interval':
      return [t('{count, plural, one {# minute} other {# minutes}}', { count: item.minutes })];
    case 'slide':
      return [
        item.media
          ? t('{kind, select, picture {with a picture} sound {with a sound} other {with a video}}', {
              kind: item.media.kind,
            })
          : false,
        item.text,
      ];
    case 'standings':
      return [item.reveal ? t('revealed from the bottom') : t('all at once')];
    case 'round': {
      const { entrants, counts, multiplier } = item;
      return [
        entrants.who === 'top'
          ? t('top {count}', { count: entrants.count })
          : entrants.who === 'picked' && t('picked on the night'),
        counts === 'none'
          ? t('does not count')
          : `${counts === 'scores' ? t('by scores') : t('by places')}${multiplier === 1 ? '' : ` ×${say(numberOf(multiplier))}`}`,
      ];
    }
  }
}

/** The line under an item's title. */
export const describeItem = (item: Item): string =>
  [kindOf(item) !== say(titleOf(item)) && kindOf(item), ...detailsOf(item)]
    .filter(Boolean)
    .join(' · ')
    .replace(/^\p{Ll}/u, (first) => (item.kind === 'slide' ? first : first.toLocaleUpperCase(locale())));

/** `shortage` is the room's own word on it, if there is a room. */
export const warningOf = (stock: RoundStock | undefined, shortage?: string): string =>
  [
    stock?.deleted &&
      t('{count, plural, one {One of its packs has} other {# of its packs have}} been deleted.', {
        count: stock.deleted,
      }),
    shortage ?? stock?.shortage,
  ]
    .filter(Boolean)
    .join(' ');

/** Of an item that is being added, and so may have no title yet. */
export const nameOf = ({ kind = 'round', title }: WrittenItem): Words =>
  kind === 'round' || title ? titleOf({ kind, title: title ?? '' }) : KINDS[kind];
