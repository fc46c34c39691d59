import type { Cast } from '../../engine/game';
import { listOf } from '../../words';
import { HAND_LIMIT } from './cards';
import { armiesOf } from './counts';
import { lastRoundOf } from './goals';
import { TERRITORY_NAMES as NAMES } from './map';
import { unready } from './setup/sealed';
import { currentOf, moverOf, playerAt, type Risk } from './state';
import { canAttack } from './steps';
import { standings } from './turn';

function stepHint(state: Risk, cast: Cast): string {
  const { step, land } = state;
  const { hand, reserve } = currentOf(state);
  const nameOf = (place: number) => cast.name(playerAt(state, place).id);
  const name = nameOf(moverOf(state));
  const awaited = () => listOf(unready(state).slice(0, 3).map(nameOf), unready(state).length);
  switch (step.name) {
    case 'claim':
      return `${name} claims a territory.`;
    case 'deploy':
      return reserve > 1 ? `${name} places an army, of ${reserve} that are left.` : `${name} places their last army.`;
    case 'together':
      return `Everyone places their starting armies, unseen. Waiting for ${awaited()}.`;
    case 'capitals':
      return `Everyone chooses a capital, unseen. Waiting for ${awaited()}.`;
    case 'cards':
      return `${name} has ${hand.length} cards, and ${hand.length > HAND_LIMIT ? 'must' : 'may'} turn in a set.`;
    case 'place':
      return `${name} has ${armiesOf(reserve)} to place.`;
    case 'attack':
      return canAttack(state)
        ? `${name} attacks, or goes on to fortify.`
        : `${name} has no attack left: fortify, or end the turn.`;
    case 'defend':
      return `${name} defends ${NAMES[step.order.to]} with one die or two.`;
    case 'occupy':
      return `${name} took ${NAMES[step.to]}, and moves in ${land[step.to].armies} or more.`;
    case 'fortify':
      return `${name} may move armies once, which ends the turn.`;
    case 'over': {
      const [winners = []] = standings(state);
      const who = winners.length > 2 ? `${winners.length} players` : listOf(winners.map(nameOf));
      return `${who} won in round ${state.round}. Replay the map, or end the game.`;
    }
  }
}

export function hint(state: Risk, cast: Cast): string {
  const last = state.step.name !== 'over' && state.round === lastRoundOf(state);
  return `${stepHint(state, cast)}${last ? ' This is the last round.' : ''}`;
}
