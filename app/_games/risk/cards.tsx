import { msg, type Words } from '@/lib/language/words';
import { cardName, isTerritory, kindOf, type Card, type Kind } from '@/lib/games/risk/cards';
import type { Land } from '@/lib/games/risk/state';
import { say, t } from '../../_language/say';
import { classes } from '../../_ui/classes';
import { Icon } from './icon';

const KINDS: Record<Kind, Words> = {
  infantry: msg('card|infantry'),
  cavalry: msg('card|cavalry'),
  artillery: msg('card|artillery'),
  wild: msg('card|wild'),
};

interface Props {
  hand: readonly Card[];
  land: Land;
  /** The holder's place, for marking the cards that picture their territories. */
  holder: number;
  chosen?: readonly Card[];
  onPick?: (card: Card) => void;
  className: string;
}

export function Hand({ hand, land, holder, chosen, onPick, className }: Props) {
  if (hand.length === 0)
    return <p className="text-mist m-auto text-center text-sm">{t('No cards. A turn with a capture earns one.')}</p>;
  return (
    <ul aria-label={t('of cards|Hand')} className={className}>
      {hand.map((card) => {
        const kind = kindOf(card);
        const own = isTerritory(card) && land[card].owner === holder;
        return (
          <li key={card} className="contents">
            <button
              type="button"
              disabled={!onPick}
              aria-pressed={chosen?.includes(card)}
              onClick={() => onPick?.(card)}
              className={classes(
                'text-ink-950 relative flex min-w-0 flex-col items-center justify-center gap-0.5 rounded-lg p-1 text-center text-xs leading-none',
                chosen?.includes(card) ? 'bg-gold ring-3 ring-white ring-inset' : 'bg-[#e9e2cf]',
                chosen && !chosen.includes(card) && 'opacity-70',
              )}
            >
              <Icon of={kind} className="size-6 shrink-0" />
              <span className="capitalize">{say(KINDS[kind])}</span>
              {own && (
                <span
                  role="img"
                  aria-label={t('territory is|held')}
                  title={t('Its holder has this territory')}
                  className="absolute top-1 right-1 text-sm"
                >
                  ★
                </span>
              )}
              <b className="max-w-full hyphens-auto break-words">
                {isTerritory(card) ? say(cardName(card)) : t('card|Any kind')}
              </b>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
