import type { Board, Power, Region, Spot } from './board';
import { nearnessOf } from './nearness';
import { affords, suspicionOf } from './suspicion';
import { TASK_WEIGHTS, valuesOf, WEIGHTS, type Values } from './values';

/** Guesses the mover's chance of winning, if their turn ended here. `captured` says that it earned a card. */
export type Judge = (captured: boolean) => number;

/** A middling side's worth. Strengths are measured against it. */
const PAR = 100;

/** From 0 to 1, and a half for equal forces. It is cheaper than the odds, and the forces are guesses anyway. */
function edge(attack: number, defence: number): number {
  const ratio = attack / defence;
  const steep = ratio * ratio * ratio * ratio;
  return steep / (1 + steep);
}

/** How open a side is to being wiped out by a force of `strike`. */
const perilOf = ({ tally }: Power, strike: number) =>
  edge(strike, tally.armies + WEIGHTS.spread * tally.territories + 2);

/** Counts one of the mover's own, and gives the chance that no rival takes it to break its continent. */
function countOwn({ owner: me, near, armies: garrison, capital }: Spot, values: Values): number {
  const { tally } = me;
  let front = false;
  let threat = 0;
  for (const { owner, armies } of near) {
    if (owner === me) continue;
    front = true;
    if (owner.place !== null) threat = Math.max(threat, armies - 1 + WEIGHTS.muster * owner.muster);
  }
  if (!front) {
    tally.worth -= WEIGHTS.idle * values.army * (garrison - 1);
    return 1;
  }
  const lost = edge(threat, garrison + 0.5);
  tally.stack = Math.max(tally.stack, garrison);
  tally.worth -=
    lost *
    ((capital ? TASK_WEIGHTS.capital : 0) +
      WEIGHTS.exposed * values.risked +
      WEIGHTS.outgunned * values.army * garrison);
  return 1 - lost;
}

function countRegion({ spots, bonus, appeal }: Region, order: number, me: Power, powers: Power[], values: Values) {
  let safe = 1;
  let total = 0;
  for (const spot of spots) {
    const { tally } = spot.owner;
    tally.localTerritories++;
    tally.localArmies += spot.armies;
    total += spot.armies;
    if (spot.owner === me) safe *= countOwn(spot, values);
    else if (spot.armies > tally.stack) tally.stack = spot.armies;
  }
  for (const { tally, prices } of powers) {
    const { localTerritories, localArmies } = tally;
    const missing = spots.length - localTerritories;
    prices[order] = 0.85 * (total - localArmies + missing);
    if (localTerritories === 0) continue;
    const force = localArmies - localTerritories + WEIGHTS.help;
    const reach = force / (force + total - localArmies + 1.5 * missing);
    const paid = missing > 0 ? 0 : bonus * (tally === me.tally ? safe : values.style.theirs);
    tally.worth += values.future * (WEIGHTS.prospect * appeal * reach * reach + WEIGHTS.bonus * paid);
    tally.territories += localTerritories;
    tally.armies += localArmies;
    tally.localTerritories = tally.localArmies = 0;
  }
}

function worthOf({ tally: { worth, armies, territories } }: Power, cards: number, values: Values): number {
  const land = territories * values.territory + values.future * WEIGHTS.income * Math.max(0, territories / 3 - 3);
  // The army that has to stay on each territory is counted with the land.
  return WEIGHTS.life + worth + land + (armies - territories) * values.army + cards * values.card;
}

/** Sets the mover's worth against the field's, and allows for a rival completing their task first. */
function score(board: Board, powers: Power[], captured: boolean, values: Values): number {
  const { me, rivals } = board;
  let cards = me.cards + (captured ? 1 : 0);
  let strike = 0;
  for (const { tally, muster, cards: spoils } of rivals) {
    if (tally.territories === 0) cards += spoils;
    else strike = Math.max(strike, tally.stack + muster);
  }
  const nearness = nearnessOf(board, me);
  if (strike === 0 || nearness === 1) return 1;
  const { focus, malice } = values;
  const weigh = (worth: number) => (worth / PAR) ** focus;
  const ownStrike = me.tally.stack + values.musterWith(cards);
  let field = 0;
  let strongest = 0;
  let loot = 0;
  let prey = 0;
  let spared = 1;
  for (const rival of rivals) {
    if (rival.tally.territories === 0) continue;
    const theirs = nearnessOf(board, rival);
    const soon = board.game.secretGoal ? suspicionOf(rival, powers) : TASK_WEIGHTS.feared * affords(theirs, 1 - theirs);
    spared *= 1 - values.future * soon;
    const ahead = WEIGHTS.tempo * rival.muster + TASK_WEIGHTS.near * theirs ** 2;
    const worth = worthOf(rival, rival.cards, values) + values.future * ahead;
    const spoils = rival.cards * values.card;
    const peril = rival.tally.stack + rival.muster < strike ? perilOf(rival, strike) : 0;
    field += weigh(worth);
    strongest = Math.max(strongest, worth);
    loot += WEIGHTS.loot * peril * spoils;
    prey += WEIGHTS.prey * (1 - peril) * perilOf(rival, ownStrike) * spoils;
  }
  field += weigh(strongest + loot) - weigh(strongest);
  const own =
    worthOf(me, cards, values) +
    prey +
    TASK_WEIGHTS.near * values.future * nearness ** 2 +
    values.style.stack * values.army * me.tally.stack;
  const kept = own * (1 - values.style.peril * values.future * perilOf(me, strike));
  const lead = (Math.log(kept / PAR) - (malice / focus) * Math.log(field)) * (2 / (1 + malice));
  return spared / (1 + Math.exp(-WEIGHTS.sharp * lead - values.style.confidence));
}

export function judgeOf(board: Board): Judge {
  const values = valuesOf(board);
  const powers = [board.me, ...board.rivals];
  return (captured) => {
    for (const { tally } of powers) tally.territories = tally.armies = tally.stack = tally.worth = 0;
    board.regions.forEach((region, order) => countRegion(region, order, board.me, powers, values));
    return score(board, powers, captured, values);
  };
}
