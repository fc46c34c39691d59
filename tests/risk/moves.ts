import { CARDS, type Card } from '@/lib/games/risk/cards';
import { NEIGHBOURS, TERRITORIES, type Territory } from '@/lib/games/risk/map';
import type { Move } from '@/lib/games/risk/move';
import type { Risk } from '@/lib/games/risk/state';
import { pick, shuffled, type Random } from '@/lib/random';
import { handOf, joined, makesSet, ownedBy, pictured, whoMoves } from './referee';

const between = (least: number, most: number, random: Random) => least + Math.floor(random() * (most - least + 1));

const triples = (hand: Card[]) =>
  hand.flatMap((a, i) => hand.slice(i + 1).flatMap((b, j) => hand.slice(i + j + 2).map((c) => [a, b, c])));

const enemies = ({ land, current }: Risk, from: Territory) =>
  NEIGHBOURS[from].filter((to) => land[to].owner !== current);

function reinforce(state: Risk, spoils: boolean, random: Random): Move {
  const hand = handOf(state);
  const cards = pick(triples(hand).filter(makesSet), random);
  if (cards && (hand.length > 4 || (!spoils && random() < 0.3))) {
    const bonus = state.bonusTaken || random() < 0.5 ? undefined : pick(pictured(state, cards), random);
    return { action: 'risk.trade', params: { cards, ...(bonus && { bonus }) } };
  }
  const { reserve } = state.players[state.current];
  const front = ownedBy(state, state.current).filter((at) => enemies(state, at).length > 0);
  const [first, second] = shuffled(front, random);
  const some = between(1, reserve, random);
  const others = second && random() < 0.5 && { [second]: reserve - some };
  return { action: 'risk.place', params: { armies: { [first]: some, ...others } } };
}

/** It mostly attacks the weak, so that players are eliminated and games end. */
function advance(state: Risk, random: Random): Move {
  const { land, current, step } = state;
  const bases = ownedBy(state, current).filter((at) => land[at].armies > 1);
  const fronts = bases.flatMap((from) => enemies(state, from).map((to) => ({ from, to })));
  const easy = fronts.filter(({ from, to }) => land[from].armies > land[to].armies + 1);
  const route = pick(random() < 0.1 ? fronts : easy, random);
  if (route && step.name === 'attack' && random() < 0.95) {
    const spare = land[route.from].armies - 1;
    if (random() < 0.25)
      return { action: 'risk.attack', params: { ...route, dice: between(1, Math.min(3, spare), random) } };
    return { action: 'risk.blitz', params: random() < 0.3 ? { ...route, stopAt: between(1, spare, random) } : route };
  }
  const from = pick(bases, random);
  const to = from && shuffled(ownedBy(state, current), random).find((at) => joined(state, from, at));
  return to && random() < 0.6
    ? { action: 'risk.fortify', params: { from, to, armies: between(1, land[from].armies - 1, random) } }
    : { action: 'risk.pass', params: {} };
}

/** Once the game is over there is none, and this gives a move that has to be refused. */
export function legalMove(state: Risk, random: Random): Move {
  const { land, current, step } = state;
  const any = (territories: Territory[]) => ({ territory: pick(territories, random) as Territory });
  switch (step.name) {
    case 'claim':
      return { action: 'risk.claim', params: any(TERRITORIES.filter((at) => land[at].armies === 0)) };
    case 'deploy':
      return { action: 'risk.deploy', params: any(ownedBy(state, current)) };
    case 'together': {
      const [first, second] = shuffled(ownedBy(state, whoMoves(state)), random);
      const { reserve } = state.players[whoMoves(state)];
      const some = between(1, reserve, random);
      return { action: 'risk.deployTogether', params: { armies: { [first]: some, [second]: reserve - some } } };
    }
    case 'capitals':
      return { action: 'risk.chooseCapital', params: any(ownedBy(state, whoMoves(state))) };
    case 'cards':
    case 'place':
      return reinforce(state, step.spoils, random);
    case 'defend':
      return { action: 'risk.defend', params: { dice: between(1, 2, random) } };
    case 'occupy': {
      const most = land[step.from].armies + land[step.to].armies - 1;
      const armies = random() < 0.7 ? most : between(land[step.to].armies, most, random);
      return { action: 'risk.occupy', params: { armies } };
    }
    default:
      return advance(state, random);
  }
}

/** A legal move with one thing changed, or a move from another step. A few turn out to be legal after all. */
export function doubtfulMove(state: Risk, random: Random): Move {
  const any = <T>(items: readonly T[]) => pick(items, random) as T;
  const territory = () => any(random() < 0.5 ? TERRITORIES : [...ownedBy(state, state.current), 'peru' as const]);
  const cards = shuffled([...handOf(state), any(CARDS), any(CARDS), any(CARDS)], random).slice(0, 3);
  const from = territory();
  const route = { from, to: any(NEIGHBOURS[from]) };
  if (random() < 0.4) {
    return any<Move>([
      { action: any(['risk.claim', 'risk.deploy', 'risk.chooseCapital'] as const), params: { territory: from } },
      { action: 'risk.trade', params: { cards: any([cards, ...triples(handOf(state))]) } },
      { action: 'risk.trade', params: { cards: any([cards, ...triples(handOf(state))]), bonus: from } },
      {
        action: any(['risk.place', 'risk.deployTogether'] as const),
        params: { armies: { [from]: between(-1, 6, random) } },
      },
      { action: any(['risk.attack', 'risk.blitz'] as const), params: route },
      { action: 'risk.defend', params: { dice: 1 } },
      { action: 'risk.occupy', params: { armies: 3 } },
      { action: 'risk.fortify', params: { ...route, armies: 1 } },
      { action: 'risk.pass', params: {} },
    ]);
  }
  const { action, params } = legalMove(state, random);
  const [field, value] = any(Object.entries(params)) ?? ['', null];
  const nudged = (count: number) => count + any([-2, -1, 1, 1, 2]);
  const spoil = () => {
    if (typeof value === 'number') return nudged(value);
    if (typeof value === 'string') return territory();
    return Array.isArray(value) ? value.with(0, cards[0]) : { ...value, [from]: nudged(1) };
  };
  return { action, params: field ? { ...params, [field]: spoil() } : params } as Move;
}
