import type { Board, Power, Spot } from './board';
import { leftAfterWin, winChance } from './forecast';
import type { Judge } from './judge';
import type { Levy, Purpose } from './moves';
import { withLevy, type Plan } from './plan';

// A beam search over the conquests that one force can make in a row.

/** Chains kept at each length, the longest, and the worst odds that are looked at. */
const BEAM = { width: 4, depth: 7, odds: 0.4 };

/** One way to hand out the armies, and the force that then sets out. */
export interface Start {
  levy: Levy;
  base: Spot;
}

interface Hop {
  start: Start;
  before: Hop | null;
  from: Spot;
  to: Spot;
  /** The armies on `from` and on `to` after the conquest. */
  behind: number;
  ahead: number;
  /** Of getting this far. */
  chance: number;
  /** The scores of the defeats on the way, each times its chance. */
  setbacks: number;
  /** Of stopping here. */
  value: number;
}

const pathTo = (link: Hop | null): Hop[] => (link ? [...pathTo(link.before), link] : []);

function after<T>(me: Power, start: Start, link: Hop | null, look: () => T): T {
  if (!link) return withLevy(start.levy, look);
  return after(me, start, link.before, () => {
    const { from, to } = link;
    const { owner, armies } = to;
    const force = from.armies;
    to.owner = me;
    to.armies = link.ahead;
    from.armies = link.behind;
    const seen = look();
    to.owner = owner;
    to.armies = armies;
    from.armies = force;
    return seen;
  });
}

/** Adds each conquest that could come next, once with the force moving in and once with it staying put. */
function extend({ me, game }: Board, judge: Judge, start: Start, before: Hop | null, links: Hop[]) {
  const from = !before ? start.base : before.ahead >= before.behind ? before.to : before.from;
  const force = from.armies;
  const reached = before?.chance ?? 1;
  for (const to of from.near) {
    const { owner, armies } = to;
    const odds = owner === me || force < 2 ? 0 : winChance(force - 1, armies);
    if (odds < BEAM.odds) continue;
    let setbacks = before?.setbacks ?? 0;
    // A defeat that is too rare to judge is counted as a win.
    const chance = odds > 0.995 ? reached : reached * odds;
    if (chance < reached) {
      from.armies = 1;
      to.armies = Math.max(1, armies * (1 - odds) * 0.7);
      setbacks += (reached - chance) * judge(game.captured || before !== null);
    }
    const left = leftAfterWin(force - 1, armies);
    to.owner = me;
    for (const ahead of left > 4 ? [left, 3] : [left]) {
      const behind = (from.armies = 1 + left - ahead);
      to.armies = ahead;
      links.push({ start, before, from, to, behind, ahead, chance, setbacks, value: setbacks + chance * judge(true) });
    }
    to.owner = owner;
    to.armies = armies;
    from.armies = force;
  }
}

/** What a chain is for, when its first battle does not say. */
function purposeOf({ me }: Board, path: Hop[]): Purpose {
  const taken = path.map(({ to }) => to);
  const won = taken.find(({ region }) => region.spots.every((spot) => spot.owner === me || taken.includes(spot)));
  if (won) return { kind: 'continent', name: won.region.name };
  const last = taken.slice(1).at(-1);
  return last && { kind: 'territory', name: last.name };
}

export function bestChain(board: Board, judge: Judge, starts: Start[]): Plan | undefined {
  let links: Hop[] = [];
  for (const start of starts) after(board.me, start, null, () => extend(board, judge, start, null, links));
  let chosen: Hop | undefined;
  for (let depth = 1; links.length > 0; depth++) {
    const beam = links.sort((a, b) => b.value - a.value).slice(0, BEAM.width);
    if (beam[0] && (!chosen || beam[0].value > chosen.value)) chosen = beam[0];
    links = [];
    if (depth === BEAM.depth) break;
    for (const link of beam) after(board.me, link.start, link, () => extend(board, judge, link.start, link, links));
  }
  if (!chosen) return undefined;
  const path = pathTo(chosen);
  return { value: chosen.value, levy: chosen.start.levy, first: path[0], purpose: purposeOf(board, path) };
}
