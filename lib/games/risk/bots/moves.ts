import { msg, type Words } from '../../../language/words';
import type { Card } from '../cards';
import type { Advice } from '../move';
import { chanceOfTaking, percent } from '../odds';
import { foesOf, holdingsOf, onFront, rules, threatTo, type Board, type Spot, type Thrust } from './board';

// Each move with its reason. Reasons are read off the board, so they are true whichever level chose the move.

/** Armies to add, by territory. */
export type Levy = Map<Spot, number>;

/** What an attack is a step towards. */
export type Purpose =
  { kind: 'knockout' | 'goal' } | { kind: 'territory' | 'capital' | 'continent'; name: Words } | undefined;

export const enlist = (levy: Levy, spot: Spot, armies: number): Levy =>
  armies > 0 ? levy.set(spot, (levy.get(spot) ?? 0) + armies) : levy;

const guards = ({ me }: Board, spot: Spot) => rules(me, spot.region) && threatTo(spot) > 0;

function standing(board: Board, spot: Spot): Words {
  if (guards(board, spot))
    return msg('{territory} guards a way into {continent}.', { territory: spot.name, continent: spot.region.name });
  if (threatTo(spot) > 1)
    return msg('{territory} faces a force of {armies}.', { territory: spot.name, armies: threatTo(spot) });
  const foes = foesOf(spot).length;
  return foes > 0
    ? msg('{territory} borders {foes, plural, one {# enemy territory} other {# enemy territories}}.', {
        territory: spot.name,
        foes,
      })
    : msg('{territory} is behind the lines, where no enemy can attack it yet.', { territory: spot.name });
}

function stepTowards(purpose: NonNullable<Purpose>, chance: Words): Words {
  switch (purpose.kind) {
    case 'knockout':
      return msg('It is a step towards knocking a player out, and falls {chance} of the time.', { chance });
    case 'goal':
      return msg('It is a step towards the goal, and falls {chance} of the time.', { chance });
    case 'territory':
      return msg('It is a step towards taking {territory}, and falls {chance} of the time.', {
        territory: purpose.name,
        chance,
      });
    case 'capital':
      return msg('It is a step towards taking the capital in {territory}, and falls {chance} of the time.', {
        territory: purpose.name,
        chance,
      });
    case 'continent':
      return msg('It is a step towards holding {continent}, and falls {chance} of the time.', {
        continent: purpose.name,
        chance,
      });
  }
}

function whyAttack(board: Board, { from, to }: Thrust, purpose: Purpose): Words {
  const [attackers, defenders, continent] = [from.armies - 1, to.armies, to.region.name];
  const chance = percent(chanceOfTaking(attackers, defenders));
  if (to.owner.place !== null && holdingsOf(board, to.owner).length === 1)
    return msg('It knocks a player out, and falls {chance} of the time.', { chance });
  if (to.region.spots.every((spot) => spot === to || spot.owner === board.me))
    return msg('It completes {continent}, and falls {chance} of the time.', { continent, chance });
  if (to.owner.place !== null && rules(to.owner, to.region))
    return msg('It breaks a hold on {continent}, and falls {chance} of the time.', { continent, chance });
  if (purpose) return stepTowards(purpose, chance);
  if (!board.game.captured) return msg('It earns this turn’s card, and falls {chance} of the time.', { chance });
  return msg('It pits {attackers} against {defenders}, and falls {chance} of the time.', {
    attackers,
    defenders,
    chance,
  });
}

export function blitz(board: Board, { from, to }: Thrust, purpose?: Purpose): Advice {
  const why = whyAttack(board, { from, to }, purpose);
  return { action: 'risk.blitz', params: { from: from.id, to: to.id }, why };
}

export function place(board: Board, levy: Levy, thrust?: Thrust): Advice {
  const [[main] = []] = [...levy].sort((a, b) => b[1] - a[1]);
  if (!main) throw new Error('There is nothing to place.');
  const params = { armies: Object.fromEntries([...levy].map(([{ id }, armies]) => [id, armies])) };
  if (!thrust || !levy.has(thrust.from)) return { action: 'risk.place', params, why: standing(board, main) };
  const { from, to } = thrust;
  const chance = percent(chanceOfTaking(from.armies + (levy.get(from) ?? 0) - 1, to.armies));
  return {
    action: 'risk.place',
    params,
    why: msg('{from} can then take {to} {chance} of the time.', { from: from.name, to: to.name, chance }),
  };
}

/** `more` go in on top of those that moved with the capture. */
export function occupy(board: Board, { from, to }: Thrust, more: number, next?: Thrust): Advice {
  const params = { armies: to.armies + more };
  const kept = from.armies - more;
  const because = (why: Words): Advice => ({ action: 'risk.occupy', params, why });
  if (next?.from === to)
    return because(msg('The attack can go on from {from} to {to}.', { from: to.name, to: next.to.name }));
  if (next?.from === from)
    return because(
      msg('{from} keeps {kept, plural, one {# army} other {# armies}} to attack {to}.', {
        from: from.name,
        kept,
        to: next.to.name,
      }),
    );
  if (kept === 1 && !onFront(from))
    return because(msg('{territory} no longer borders an enemy.', { territory: from.name }));
  return because(standing(board, kept > params.armies ? from : to));
}

export function fortify(board: Board, { from, to }: Thrust, armies: number): Advice {
  const why =
    onFront(to) || onFront(from)
      ? standing(board, to)
      : msg('Armies on {territory} have no enemy to face.', { territory: from.name });
  return { action: 'risk.fortify', params: { from: from.id, to: to.id, armies }, why };
}

export function pass({ game }: Board): Advice {
  const why = game.captured
    ? msg('This turn’s card is earned, and the armies can hold where they are.')
    : msg('It keeps the armies where they are for a later turn.');
  return { action: 'risk.pass', params: {}, why };
}

export const trade = (cards: Card[], why: Words): Advice => ({ action: 'risk.trade', params: { cards }, why });

export function settle({ game, me }: Board, spot: Spot): Advice {
  const { name, spots } = spot.region;
  const held = spots.filter((one) => one === spot || one.owner === me).length;
  const params = { territory: spot.id };
  return game.step.name === 'claim'
    ? {
        action: 'risk.claim',
        params,
        why: msg('It makes {held} of the {count, plural, one {# territory} other {# territories}} of {continent}.', {
          held,
          count: spots.length,
          continent: name,
        }),
      }
    : {
        action: 'risk.deploy',
        params,
        why: msg(
          'It builds up {continent}, with {held} of its {count, plural, one {# territory} other {# territories}} held.',
          { held, count: spots.length, continent: name },
        ),
      };
}
