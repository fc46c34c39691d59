import type { Card } from '../cards';
import { armiesOf } from '../counts';
import type { Advice } from '../move';
import { chanceOfTaking, percent } from '../odds';
import { foesOf, holdingsOf, onFront, rules, threatTo, type Board, type Spot, type Thrust } from './board';

// Each move with its reason. Reasons are read off the board, so they are true whichever level chose the move.

/** Armies to add, by territory. */
export type Levy = Map<Spot, number>;

/** What an attack is a step towards, to follow "towards". */
export type Purpose = string | undefined;

export const enlist = (levy: Levy, spot: Spot, armies: number): Levy =>
  armies > 0 ? levy.set(spot, (levy.get(spot) ?? 0) + armies) : levy;

const guards = ({ me }: Board, spot: Spot) => rules(me, spot.region) && threatTo(spot) > 0;

function standing(board: Board, spot: Spot): string {
  if (guards(board, spot)) return `${spot.name} guards a way into ${spot.region.name}.`;
  if (threatTo(spot) > 1) return `${spot.name} faces a force of ${threatTo(spot)}.`;
  const foes = foesOf(spot).length;
  return foes > 0
    ? `${spot.name} borders ${foes} enemy ${foes === 1 ? 'territory' : 'territories'}.`
    : `${spot.name} is behind the lines, where no enemy can attack it yet.`;
}

function gainOf(board: Board, to: Spot, purpose: Purpose): string | undefined {
  const { me, game } = board;
  if (to.owner.place !== null && holdingsOf(board, to.owner).length === 1) return 'It knocks a player out';
  if (to.region.spots.every((spot) => spot === to || spot.owner === me)) return `It completes ${to.region.name}`;
  if (to.owner.place !== null && rules(to.owner, to.region)) return `It breaks a hold on ${to.region.name}`;
  if (purpose) return `It is a step towards ${purpose}`;
  return game.captured ? undefined : 'It earns this turn’s card';
}

export function blitz(board: Board, { from, to }: Thrust, purpose?: Purpose): Advice {
  const gain = gainOf(board, to, purpose) ?? `It pits ${from.armies - 1} against ${to.armies}`;
  const why = `${gain}, and falls ${percent(chanceOfTaking(from.armies - 1, to.armies))} of the time.`;
  return { action: 'risk.blitz', params: { from: from.id, to: to.id }, why };
}

export function place(board: Board, levy: Levy, thrust?: Thrust): Advice {
  const [[main] = []] = [...levy].sort((a, b) => b[1] - a[1]);
  if (!main) throw new Error('There is nothing to place.');
  const params = { armies: Object.fromEntries([...levy].map(([{ id }, armies]) => [id, armies])) };
  if (!thrust || !levy.has(thrust.from)) return { action: 'risk.place', params, why: standing(board, main) };
  const { from, to } = thrust;
  const chance = percent(chanceOfTaking(from.armies + (levy.get(from) ?? 0) - 1, to.armies));
  return { action: 'risk.place', params, why: `${from.name} can then take ${to.name} ${chance} of the time.` };
}

/** `more` go in on top of those that moved with the capture. */
export function occupy(board: Board, { from, to }: Thrust, more: number, next?: Thrust): Advice {
  const params = { armies: to.armies + more };
  const kept = from.armies - more;
  const say = (why: string): Advice => ({ action: 'risk.occupy', params, why });
  if (next?.from === to) return say(`The attack can go on from ${to.name} to ${next.to.name}.`);
  if (next?.from === from) return say(`${from.name} keeps ${armiesOf(kept)} to attack ${next.to.name}.`);
  if (kept === 1 && !onFront(from)) return say(`${from.name} no longer borders an enemy.`);
  return say(standing(board, kept > params.armies ? from : to));
}

export function fortify(board: Board, { from, to }: Thrust, armies: number): Advice {
  const why = onFront(to) || onFront(from) ? standing(board, to) : `Armies on ${from.name} have no enemy to face.`;
  return { action: 'risk.fortify', params: { from: from.id, to: to.id, armies }, why };
}

export function pass({ game }: Board): Advice {
  const why = game.captured
    ? 'This turn’s card is earned, and the armies can hold where they are.'
    : 'It keeps the armies where they are for a later turn.';
  return { action: 'risk.pass', params: {}, why };
}

export const trade = (cards: Card[], why: string): Advice => ({ action: 'risk.trade', params: { cards }, why });

export function settle({ game, me }: Board, spot: Spot): Advice {
  const { name, spots } = spot.region;
  const held = spots.filter((one) => one === spot || one.owner === me).length;
  const params = { territory: spot.id };
  return game.step.name === 'claim'
    ? { action: 'risk.claim', params, why: `It makes ${held} of the ${spots.length} territories of ${name}.` }
    : {
        action: 'risk.deploy',
        params,
        why: `It builds up ${name}, with ${held} of its ${spots.length} territories held.`,
      };
}
