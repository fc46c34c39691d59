import { listOf } from '../../words';
import { diceOf } from './counts';
import { TERRITORY_NAMES as NAMES, type Territory } from './map';
import type { Move } from './move';
import { placedOn } from './position';
import type { Position, Route } from './state';

/** A move as a button's label. It names no card. */
export function describeMove(move: Move, { step }: Position): string {
  switch (move.action) {
    case 'risk.claim':
      return `Claim ${NAMES[move.params.territory]}`;
    case 'risk.deploy':
      return `Put an army on ${NAMES[move.params.territory]}`;
    case 'risk.deployTogether':
      return 'Place the starting armies';
    case 'risk.chooseCapital':
      return 'Choose a capital';
    case 'risk.trade':
      return 'Turn in the best set';
    case 'risk.place':
      return `Place ${listOf(placedOn(move.params.armies).map((at) => `${move.params.armies[at]} on ${NAMES[at]}`))}`;
    case 'risk.attack':
      return `Attack ${NAMES[move.params.to]} from ${NAMES[move.params.from]}`;
    case 'risk.blitz':
      return `Blitz ${NAMES[move.params.to]} from ${NAMES[move.params.from]}`;
    case 'risk.defend':
      return `Defend with ${diceOf(move.params.dice)}`;
    case 'risk.occupy':
      return `Move ${move.params.armies} in${step.name === 'occupy' ? `to ${NAMES[step.to]}` : ''}`;
    case 'risk.fortify':
      return `Fortify ${NAMES[move.params.to]} with ${move.params.armies} from ${NAMES[move.params.from]}`;
    case 'risk.pass':
      return 'End the turn';
  }
}

/** Where on the map a move happens. */
export function placesOf({ params }: Move): { at: Territory[]; route: Route | null } {
  if ('from' in params) return { at: [], route: { from: params.from, to: params.to } };
  if ('territory' in params) return { at: [params.territory], route: null };
  return { at: 'armies' in params && typeof params.armies === 'object' ? placedOn(params.armies) : [], route: null };
}
