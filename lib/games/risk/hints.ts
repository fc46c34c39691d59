import { listOf, msg, sentences, type Words } from '../../language/words';
import type { Cast } from '../../engine/game';
import { HAND_LIMIT } from './cards';
import { lastRoundOf } from './goals';
import { TERRITORY_NAMES as NAMES } from './map';
import { unready } from './setup/sealed';
import { currentOf, moverOf, playerAt, type Risk } from './state';
import { canAttack } from './steps';
import { standings } from './turn';

function stepHint(state: Risk, cast: Cast): Words {
  const { step, land } = state;
  const { hand, reserve } = currentOf(state);
  const nameOf = (place: number) => cast.name(playerAt(state, place).id);
  const player = nameOf(moverOf(state));
  const awaited = () => ({ players: listOf(unready(state).slice(0, 3).map(nameOf), unready(state).length) });
  switch (step.name) {
    case 'claim':
      return msg('{player} claims a territory.', { player });
    case 'deploy':
      return reserve > 1
        ? msg('{player} places an army, of {reserve, plural, one {# that is left} other {# that are left}}.', {
            player,
            reserve,
          })
        : msg('{player} places their last army.', { player });
    case 'together':
      return msg('Everyone places their starting armies, unseen. Waiting for {players}.', awaited());
    case 'capitals':
      return msg('Everyone chooses a capital, unseen. Waiting for {players}.', awaited());
    case 'cards':
      return hand.length > HAND_LIMIT
        ? msg('{player} has {cards, plural, one {# card} other {# cards}}, and must turn in a set.', {
            player,
            cards: hand.length,
          })
        : msg('{player} has {cards, plural, one {# card} other {# cards}}, and may turn in a set.', {
            player,
            cards: hand.length,
          });
    case 'place':
      return msg('{player} has {reserve, plural, one {# army} other {# armies}} to place.', { player, reserve });
    case 'attack':
      return canAttack(state)
        ? msg('{player} attacks, or goes on to fortify.', { player })
        : msg('{player} has no attack left: fortify, or end the turn.', { player });
    case 'defend':
      return msg('{player} defends {territory} with one die or two.', { player, territory: NAMES[step.order.to] });
    case 'occupy':
      return msg('{player} took {territory}, and moves in {armies} or more.', {
        player,
        territory: NAMES[step.to],
        armies: land[step.to].armies,
      });
    case 'fortify':
      return msg('{player} may move armies once, which ends the turn.', { player });
    case 'over': {
      const [winners = []] = standings(state);
      const [count, round] = [winners.length, state.round];
      return sentences(
        count > 2
          ? msg('{count, plural, one {# player won} other {# players won}} in round {round}.', { count, round })
          : msg('{count, plural, one {{players} won} other {{players} won}} in round {round}.', {
              count,
              players: listOf(winners.map(nameOf)),
              round,
            }),
        msg('Replay the map, or end the game.'),
      );
    }
  }
}

export function hint(state: Risk, cast: Cast): Words {
  const last = state.step.name !== 'over' && state.round === lastRoundOf(state);
  return sentences(stepHint(state, cast), last && msg('This is the last round.'));
}
