import { SHARE } from '../position';
import type { Board, Power, Region, Spot } from './board';
import { winChance } from './forecast';
import { musterOf, valuesOf, WEIGHTS } from './values';

/** Scores the board as it stands, as if the mover's turn ended there. `captured` says that it earned a card. */
export type Judge = (captured: boolean) => number;

/** Scores are logarithms of a ratio of strengths, so this is far beyond any other. */
const WON = 6;

class Tally {
  territories = 0;
  armies = 0;
  /** The largest force. */
  stack = 0;
  worth = 0;
  /** Within the continent being counted. */
  localTerritories = 0;
  localArmies = 0;

  constructor(
    readonly power: Power,
    readonly muster: number,
  ) {}
}

/** From 0 to 1: how open a side is to being wiped out by a force of `strike`. */
function perilOf({ armies, territories }: Tally, strike: number): number {
  const ratio = (strike / (armies + 2 * territories + 2)) ** 4;
  return ratio / (1 + ratio);
}

export function judgeOf(board: Board): Judge {
  const { me, game, regions } = board;
  const values = valuesOf(board);
  const tallies = [me, ...board.rivals].map((power) => new Tally(power, musterOf(values, power)));
  const [mine = new Tally(me, 0), ...rivals] = tallies;
  const neutral = new Tally({ place: null, cards: 0 }, 0);
  const byPlace = game.players.map((_, place) => tallies.find(({ power }) => power.place === place) ?? neutral);
  const tallyOf = ({ place }: Power) => (place === null ? neutral : (byPlace[place] ?? neutral));
  const racing = game.settings.goal === 'share';

  /** Counts one of the mover's own, and gives the chance that no rival takes it to break its continent. */
  function countOwn(spot: Spot): number {
    let front = false;
    let threat = 0;
    for (const { owner, armies } of spot.near) {
      if (owner === me) continue;
      front = true;
      if (owner.place !== null) threat = Math.max(threat, armies - 1 + WEIGHTS.muster * tallyOf(owner).muster);
    }
    if (!front) {
      mine.worth -= WEIGHTS.idle * values.army * (spot.armies - 1);
      return 1;
    }
    const lost = winChance(threat, spot.armies);
    mine.stack = Math.max(mine.stack, spot.armies);
    mine.worth -= WEIGHTS.exposed * WEIGHTS.territory * lost;
    return 1 - WEIGHTS.spite * lost;
  }

  function countRegion({ spots, bonus }: Region, appeal: number) {
    let safe = 1;
    let total = 0;
    for (const spot of spots) {
      const tally = tallyOf(spot.owner);
      tally.localTerritories++;
      tally.localArmies += spot.armies;
      total += spot.armies;
      if (tally === mine) safe *= countOwn(spot);
      else if (spot.armies > tally.stack) tally.stack = spot.armies;
    }
    for (const tally of tallies) {
      const { localTerritories, localArmies } = tally;
      if (localTerritories === 0) continue;
      const missing = spots.length - localTerritories;
      const force = localArmies - localTerritories + 4;
      const reach = force / (force + WEIGHTS.obstacle * (total - localArmies + 1.5 * missing));
      const paid = missing > 0 ? 0 : bonus * (tally === mine ? safe : 0.8);
      tally.worth += values.future * (WEIGHTS.prospect * appeal * reach * reach + WEIGHTS.bonus * paid);
      tally.territories += localTerritories;
      tally.armies += localArmies;
      tally.localTerritories = tally.localArmies = 0;
    }
  }

  function worthOf({ worth, armies, territories }: Tally, cards: number): number {
    const lead = racing ? Math.max(0, territories - SHARE / 2) ** 2 / 6 : 0;
    return WEIGHTS.life + worth + lead + armies * values.army + territories * values.territory + cards * values.card;
  }

  return (captured) => {
    for (const tally of tallies) tally.territories = tally.armies = tally.stack = tally.worth = 0;
    regions.forEach((region, index) => countRegion(region, values.appeals[index] ?? 0));
    let cards = me.cards + (captured ? 1 : 0);
    let strike = 0;
    for (const rival of rivals) {
      if (rival.territories === 0) cards += rival.power.cards;
      else strike = Math.max(strike, rival.stack + rival.muster);
    }
    if (strike === 0 || (racing && mine.territories >= SHARE)) return WON;
    let squares = 0;
    let strongest = 0;
    let loot = 0;
    for (const rival of rivals) {
      if (rival.territories === 0) continue;
      const worth = worthOf(rival, rival.power.cards);
      squares += worth * worth;
      strongest = Math.max(strongest, worth);
      if (rival.stack + rival.muster < strike) loot += perilOf(rival, strike) * rival.power.cards * values.card;
    }
    squares += (strongest + WEIGHTS.loot * loot) ** 2 - strongest ** 2;
    const own = worthOf(mine, cards) + WEIGHTS.stack * values.army * mine.stack;
    const kept = own * (1 - WEIGHTS.peril * values.future * perilOf(mine, strike));
    return (
      (2 * Math.log(kept) - values.malice * Math.log(squares) + 2 * (values.malice - 1) * Math.log(100)) /
      (1 + values.malice)
    );
  };
}
