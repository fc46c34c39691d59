import { listOf, msg, type Words } from '../../language/words';
import { TERRITORY_NAMES as NAMES, type Territory } from './map';
import type { Move } from './move';
import { placedOn } from './position';
import type { Position, Route } from './state';

/** A move as a button's label. It names no card. */
export function describeMove(move: Move, { step }: Position): Words {
  switch (move.action) {
    case 'risk.claim':
      return msg('Claim {territory}', { territory: NAMES[move.params.territory] });
    case 'risk.deploy':
      return msg('Put an army on {territory}', { territory: NAMES[move.params.territory] });
    case 'risk.deployTogether':
      return msg('Place the starting armies');
    case 'risk.chooseCapital':
      return msg('Choose a capital');
    case 'risk.trade':
      return msg('Turn in the best set');
    case 'risk.place':
      return msg('armies on territories|Place {placements}', {
        placements: listOf(
          placedOn(move.params.armies).map((at) =>
            msg('armies|{count} on {territory}', { count: move.params.armies[at] ?? 0, territory: NAMES[at] }),
          ),
        ),
      });
    case 'risk.attack':
      return msg('Attack {to} from {from}', { to: NAMES[move.params.to], from: NAMES[move.params.from] });
    case 'risk.blitz':
      return msg('Blitz {to} from {from}', { to: NAMES[move.params.to], from: NAMES[move.params.from] });
    case 'risk.defend':
      return msg('Defend with {dice, plural, one {# die} other {# dice}}', { dice: move.params.dice });
    case 'risk.occupy':
      return step.name === 'occupy'
        ? msg('Move {armies} into {territory}', { armies: move.params.armies, territory: NAMES[step.to] })
        : msg('Move {armies} in', { armies: move.params.armies });
    case 'risk.fortify':
      return msg('Fortify {to} with {armies} from {from}', {
        to: NAMES[move.params.to],
        armies: move.params.armies,
        from: NAMES[move.params.from],
      });
    case 'risk.pass':
      return msg('End the turn');
  }
}

/** Where on the map a move happens. */
export function placesOf({ params }: Move): { at: Territory[]; route: Route | null } {
  if ('from' in params) return { at: [], route: { from: params.from, to: params.to } };
  if ('territory' in params) return { at: [params.territory], route: null };
  return { at: 'armies' in params && typeof params.armies === 'object' ? placedOn(params.armies) : [], route: null };
}
