import { isSpent } from '../../timing/countdown';
import type { Cast } from '../../engine/game';
import { countOf, listOf } from '../../words';
import { standing } from './everyone';
import { takesTurns, type Everyone, type Pig, type Turns } from './state';
import { ranking } from './views';

function turnHint({ phase, players, totals, current, turnScore, ended, settings }: Turns, cast: Cast): string {
  const name = (place: number) => cast.name(players[place] ?? '');
  const total = totals[current] ?? 0;
  if (phase === 'won') return `${name(current)} wins with ${total}. Play again, or end the game.`;
  if (total + turnScore >= settings.goal) return `${name(current)} has ${turnScore} at stake, and wins by holding.`;
  if (turnScore > 0) return `${name(current)} has ${total}, and ${turnScore} at stake. Roll or hold?`;
  const before = ended ? `${name(ended.by)} ${ended.how === 'hold' ? 'banked' : 'lost'} ${ended.points}. ` : '';
  return `${before}${name(current)} is to roll, and needs ${settings.goal - total}.`;
}

const MOST_NAMED = 3;

function everyoneHint(state: Everyone, cast: Cast): string {
  const round = `Round ${state.round} of ${state.settings.rounds}`;
  if (state.phase === 'rolling') {
    if (!state.clock) return `${round}. Have everyone stand up, then roll.`;
    const up = `${round}: ${standing(state, cast).length} standing, with ${state.turnScore} at stake.`;
    return `${up} ${state.clock.running ? 'They can hold now.' : isSpent(state.clock) ? 'Roll again.' : 'The clock is stopped.'}`;
  }
  if (state.phase === 'roundOver')
    return `${round} is over: ${state.how === 'allSat' ? 'everyone has sat' : `${standing(state, cast).length} lost ${state.turnScore}`}.`;
  const ranked = ranking(state, cast);
  if (!ranked[0]?.total) return 'Nobody scored, so nobody wins. Play again, or end the game.';
  const winners = ranked.filter(({ total }) => total === ranked[0]?.total);
  const who =
    winners.length > MOST_NAMED ? countOf(winners.length, 'player') : listOf(winners.map(({ id }) => cast.name(id)));
  return `${who} won with ${ranked[0]?.total ?? 0}. Play again, or end the game.`;
}

export function hint(state: Pig, cast: Cast): string {
  if (state.typed !== null) return `The first die is a ${state.typed}. Type the second.`;
  return takesTurns(state) ? turnHint(state, cast) : everyoneHint(state, cast);
}
