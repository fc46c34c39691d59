import { formatMoney } from '../../money';
import { countOf } from '../../words';
import type { Room } from '../room';
import { nextItem, roundInPlay } from '../rounds/order';
import { placingsOf } from '../scores/points';
import { recordedRounds, standingsOf } from '../scores/standings';
import type { EntrantId } from '../teams/state';
import { bestOf, type CeremonyScene, type Highlight } from './state';

const STEPS = 3;

interface Placed {
  id: EntrantId;
  place: number;
  /** What they won or scored, if that is what placed them. */
  figure: string | null;
}

/** A night that ends on a round for the top few is won by whoever wins that. */
function placed(room: Room): Placed[] {
  const round = roundInPlay(room);
  if (!round || (room.ceremony?.around === 'night' && !room.play?.limited))
    return standingsOf(room).flatMap(({ id, place, points }) =>
      points > 0 ? { id, place, figure: countOf(points, 'point') } : [],
    );
  const currency = round.record?.prize?.currency;
  const placings = placingsOf(round);
  return placings.flatMap(({ id, place, score, tier, money }) => {
    // Where a game only says who beat whom, the last were simply beaten.
    const earned = tier === undefined ? score > 0 : place === 1 || place !== placings.at(-1)?.place;
    const figure = currency && money ? formatMoney(money, currency) : tier === undefined && countOf(score, 'point');
    return place === null || !earned ? [] : { id, place, figure: figure || null };
  });
}

/** Best first, and without anyone who did not score. */
export const podiumOf = (room: Room): Placed[] => placed(room).filter(({ place }) => place <= STEPS);

/** The best of each kind, with the latest round's first. */
export function highlightsOf(room: Room): Highlight[] {
  const rounds = room.ceremony?.around === 'night' ? recordedRounds(room).toReversed() : [roundInPlay(room)];
  return bestOf(rounds.flatMap((round) => round?.highlights ?? []));
}

function isOver(room: Room): boolean {
  const { ceremony, play, scoresShown, scoresAt } = room;
  if (!ceremony || (play && !play.final)) return false;
  if (ceremony.around === 'game') return play !== null;
  return !nextItem(room) && recordedRounds(room).length > 0 && !(scoresShown && scoresAt.hidden > 0);
}

/** None until the game, or the running order, is over. */
export function closingOf(room: Room): CeremonyScene[] {
  if (!isOver(room)) return [];
  return podiumOf(room).length > 0 ? [{ kind: 'podium' }, { kind: 'credits' }] : [{ kind: 'credits' }];
}
