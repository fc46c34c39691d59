import { isTerritory, kindOf, type Card } from '@/lib/games/risk/cards';
import { CONTINENTS, NEIGHBOURS, TERRITORIES, type Territory } from '@/lib/games/risk/map';
import type { Move } from '@/lib/games/risk/move';
import type { Risk } from '@/lib/games/risk/state';

// The rules written out a second time. They share the map and the faces of the cards with the game, and nothing else.

export const ownedBy = ({ land }: Risk, place: number) => TERRITORIES.filter((at) => land[at].owner === place);

export const handOf = ({ players, current }: Risk) => players[current].hand;

/** While everyone chooses at once, the first who has yet to. */
export function whoMoves({ step, land, current, players }: Risk) {
  if (step.name === 'together') return players.findIndex(({ placing }) => !placing);
  if (step.name === 'capitals') return players.findIndex(({ capital }) => !capital);
  return step.name === 'defend' ? (land[step.order.to].owner as number) : current;
}

const CONTINENT_MISSIONS = {
  'asia-south-america': [2, 'asia', 'south-america'],
  'asia-africa': [2, 'asia', 'africa'],
  'north-america-africa': [2, 'north-america', 'africa'],
  'north-america-australia': [2, 'north-america', 'australia'],
  'europe-australia': [3, 'europe', 'australia'],
  'europe-south-america': [3, 'europe', 'south-america'],
};

function missionDone(state: Risk, place: number) {
  const { players, land, settings } = state;
  const { mission } = players[place];
  const own = ownedBy(state, place);
  if (mission === 'hold-18') return own.filter((at) => land[at].armies > 1).length >= 18;
  if (mission in CONTINENT_MISSIONS) {
    const [count, ...named] = CONTINENT_MISSIONS[mission];
    const whole = CONTINENTS.filter(({ territories }) => territories.every((at) => own.includes(at)));
    return whole.length >= count && named.every((id) => whole.some((one) => one.id === id));
  }
  const target = players.findIndex(({ colour }) => mission === `destroy-${colour}`);
  if (target < 0 || target === place) return own.length >= 24;
  if (ownedBy(state, target).length > 0) return false;
  return players[target].fellTo === place || settings.targetFalls === 'completes' || own.length >= 24;
}

export function hasWon(state: Risk, place: number): boolean {
  const { players, land, settings, round } = state;
  const own = ownedBy(state, place);
  if (round === 0 || own.length === 0) return false;
  if (players.every((_, other) => other === place || ownedBy(state, other).length === 0)) return true;
  if (settings.goal === 'missions') return missionDone(state, place);
  if (settings.goal !== 'capitals') return settings.goal === 'share' && own.length >= 30;
  const held = players.filter(({ capital }) => land[capital].owner === place);
  const needed = settings.capitals === 'short' ? { 3: 3, 4: 3, 5: 4, 6: 4 }[players.length] : players.length;
  return held.includes(players[place]) && held.length >= needed;
}

export function income(state: Risk, place: number) {
  const own = ownedBy(state, place);
  const whole = CONTINENTS.filter(({ territories }) => territories.every((at) => own.includes(at)));
  return whole.reduce((sum, { bonus }) => sum + bonus, own.length < 9 ? 3 : Math.trunc(own.length / 3));
}

const FIXED_SETS = { iii: 4, ccc: 6, aaa: 8, ica: 10, iac: 10, cia: 10, cai: 10, aic: 10, aci: 10 };

/** With fixed values, trying each wild as everything. Zero for no set. */
function fixedWorth(cards: Card[]) {
  const pattern = new RegExp(cards.map((card) => kindOf(card)[0].replace('w', '.')).join(''));
  return Math.max(0, ...Object.entries(FIXED_SETS).map(([kinds, worth]) => (pattern.test(kinds) ? worth : 0)));
}

export const makesSet = (cards: Card[]) => new Set(cards).size === 3 && cards.length === 3 && fixedWorth(cards) > 0;

export const worth = ({ settings }: Risk, cards: Card[], earlier: number) =>
  settings.sets === 'fixed' ? fixedWorth(cards) : ([4, 6, 8, 10, 12, 15][earlier] ?? 15 + 5 * (earlier - 5));

export const pictured = ({ land, current }: Risk, cards: Card[]) =>
  cards.filter(isTerritory).filter((at) => land[at].owner === current);

export function joined(state: Risk, from: Territory, to: Territory, seen = new Set([from])): boolean {
  const own = NEIGHBOURS[from].filter((at) => state.land[at].owner === state.current && !seen.has(at));
  if (own.includes(to) || state.settings.fortify === 'adjacent') return own.includes(to);
  own.forEach((at) => seen.add(at));
  return own.some((at) => joined(state, at, to, seen));
}

const within = (value: number, least: number, most: number) => value >= least && value <= most;

export function isLegal(state: Risk, { action, params }: Move): boolean {
  const { land, current, step, players } = state;
  const hand = handOf(state);
  const mine = (at: Territory) => land[at].owner === current;
  const reinforcing = step.name === 'cards' || step.name === 'place';
  const placed = step.name === 'attack' || step.name === 'fortify';
  switch (action) {
    case 'risk.claim':
      return step.name === 'claim' && land[params.territory].armies === 0;
    case 'risk.deploy':
      return step.name === 'deploy' && mine(params.territory);
    case 'risk.chooseCapital':
      return step.name === 'capitals' && land[params.territory].owner === whoMoves(state);
    case 'risk.deployTogether': {
      const given = Object.entries(params.armies).filter(([, count]) => count !== 0);
      const sound = given.every(([at, count]) => count > 0 && land[at].owner === whoMoves(state));
      const total = given.reduce((sum, [, count]) => sum + count, 0);
      return step.name === 'together' && sound && total === players[whoMoves(state)].reserve;
    }
    case 'risk.trade': {
      const { cards, bonus } = params;
      const rightBonus = !bonus || (!state.bonusTaken && pictured(state, cards).includes(bonus));
      const inTime = reinforcing && (!step.spoils || hand.length >= 5);
      return inTime && makesSet(cards) && cards.every((card) => hand.includes(card)) && rightBonus;
    }
    case 'risk.place': {
      const used = TERRITORIES.filter((at) => params.armies[at]);
      const counts = used.map((at) => params.armies[at] as number);
      const total = counts.reduce((sum, count) => sum + count, 0);
      const sound = used.every(mine) && counts.every((count) => count > 0);
      return reinforcing && hand.length < 5 && sound && within(total, 1, players[current].reserve);
    }
    case 'risk.attack':
    case 'risk.blitz': {
      const { from, to, dice = 1, stopAt = 1 } = { dice: undefined, stopAt: undefined, ...params };
      const affordable = within(dice, 1, 3) && stopAt >= 1 && Math.max(dice, stopAt) < land[from].armies;
      return step.name === 'attack' && mine(from) && !mine(to) && NEIGHBOURS[from].includes(to) && affordable;
    }
    case 'risk.defend':
      return step.name === 'defend' && within(params.dice, 1, 2);
    case 'risk.occupy':
      return (
        step.name === 'occupy' &&
        within(params.armies, state.battle?.attack.length ?? 1, land[step.from].armies + land[step.to].armies - 1)
      );
    case 'risk.fortify': {
      const { from, to, armies } = params;
      return placed && mine(from) && joined(state, from, to) && within(armies, 1, land[from].armies - 1);
    }
    case 'risk.pass':
      return placed;
  }
}
