import { moneyOf } from '../../money';
import { msg, type Words } from '../../language/words';
import { gameOf, sayIn, type Room, type Site } from '../room';
import { nextItem, roundInPlay } from '../rounds/order';
import { placingsOf } from '../scores/points';
import { recordedRounds, standingsOf } from '../scores/standings';
import type { EntrantId } from '../teams/state';
import { bestOf, type CeremonyScene, type EnglishHighlight, type Highlight } from './state';
import type { PlayedRound } from '../rounds/state';

const STEPS = 3;

interface Placed {
  id: EntrantId;
  place: number;
  /** What they won or scored, if that is what placed them. */
  figure: Words | null;
}

const inPoints = (count: number) => msg('{count, plural, one {# point} other {# points}}', { count });

/** A night that ends on a round for the top few is won by whoever wins that. */
function placed(room: Room): Placed[] {
  const round = roundInPlay(room);
  if (!round || (room.ceremony?.around === 'night' && !room.play?.limited))
    return standingsOf(room).flatMap(({ id, place, points }) =>
      points > 0 ? { id, place, figure: inPoints(points) } : [],
    );
  const currency = round.record?.prize?.currency;
  const placings = placingsOf(round);
  return placings.flatMap(({ id, place, score, tier, money }) => {
    // Where a game only says who beat whom, the last were simply beaten.
    const earned = tier === undefined ? score > 0 : place === 1 || place !== placings.at(-1)?.place;
    const figure = currency && money ? moneyOf(money, currency) : tier === undefined && inPoints(score);
    return place === null || !earned ? [] : { id, place, figure: figure || null };
  });
}

/** Best first, and without anyone who did not score. */
export const podiumOf = (room: Room): Placed[] => placed(room).filter(({ place }) => place <= STEPS);

/** The best of each kind, with the latest round's first. */
export function highlightsOf(room: Room, site: Site) {
  const say = sayIn(room, site);
  const rounds = room.ceremony?.around === 'night' ? recordedRounds(room).toReversed() : [roundInPlay(room)];
  const worded = (round: PlayedRound, one: Highlight | EnglishHighlight) => {
    if (!('kind' in one)) return one;
    const mention = gameOf(round, site).ceremony?.mentions[one.kind];
    return mention ? { ...one, title: say(mention.title), detail: say(mention.detail(one)) } : [];
  };
  const all = rounds.flatMap((round) => round?.highlights?.flatMap((one) => worded(round, one)) ?? []);
  return bestOf(all.map((one) => ({ ...one, kind: one.title })));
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
