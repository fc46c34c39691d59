import { listOf, msg, sentences, type Words } from '../../language/words';
import { isSpent } from '../../timing/countdown';
import type { Cast } from '../../engine/game';
import { standing } from './everyone';
import { takesTurns, type Everyone, type Pig, type Turns } from './state';
import { ranking } from './views';

function turnHint({ phase, players, totals, current, turnScore, ended, settings }: Turns, cast: Cast): Words {
  const name = (place: number) => cast.name(players[place] ?? '');
  const total = totals[current] ?? 0;
  if (phase === 'won')
    return msg('{name} wins with {total}. Play again, or end the game.', { name: name(current), total });
  if (total + turnScore >= settings.goal)
    return msg('{name} has {points} at stake, and wins by holding.', { name: name(current), points: turnScore });
  if (turnScore > 0)
    return msg('{name} has {total}, and {points} at stake. Roll or hold?', {
      name: name(current),
      total,
      points: turnScore,
    });
  const next = msg('{name} is to roll, and needs {points}.', { name: name(current), points: settings.goal - total });
  if (!ended) return next;
  const last = { name: name(ended.by), points: ended.points };
  return sentences(
    ended.how === 'hold' ? msg('pig|{name} banked {points}.', last) : msg('pig|{name} lost {points}.', last),
    next,
  );
}

const MOST_NAMED = 3;

function everyoneHint(state: Everyone, cast: Cast): Words {
  const counts = {
    round: state.round,
    rounds: state.settings.rounds,
    standing: standing(state, cast).length,
    points: state.turnScore,
  };
  if (state.phase === 'rolling') {
    if (!state.clock) return msg('Round {round} of {rounds}. Have everyone stand up, then roll.', counts);
    const up = msg(
      'Round {round} of {rounds}: {standing, plural, one {# standing} other {# standing}}, with {points} at stake.',
      counts,
    );
    if (state.clock.running) return sentences(up, msg('pig|They can hold now.'));
    return sentences(up, isSpent(state.clock) ? msg('Roll again.') : msg('The clock is stopped.'));
  }
  if (state.phase === 'roundOver')
    return state.how === 'allSat'
      ? msg('Round {round} of {rounds} is over: everyone has sat.', counts)
      : msg('Round {round} of {rounds} is over: {standing, plural, one {# lost} other {# lost}} {points}.', counts);

  const ranked = ranking(state, cast);
  if (!ranked[0]?.total) return msg('Nobody scored, so nobody wins. Play again, or end the game.');
  const winners = ranked.filter(({ total }) => total === ranked[0]?.total);
  const [count, score] = [winners.length, ranked[0].total];
  const won =
    count > MOST_NAMED
      ? msg('{count, plural, one {# player} other {# players}} won with {score}.', { count, score })
      : msg('{count, plural, one {{names} won} other {{names} won}} with {score}.', {
          count,
          score,
          names: listOf(winners.map(({ id }) => cast.name(id))),
        });
  return sentences(won, msg('Play again, or end the game.'));
}

export function hint(state: Pig, cast: Cast): Words {
  if (state.typed !== null) return msg('The first die is a {face}. Type the second.', { face: state.typed });
  return takesTurns(state) ? turnHint(state, cast) : everyoneHint(state, cast);
}
