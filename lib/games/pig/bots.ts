import type { Random } from '../../random';
import type { PersonId } from '../../engine/action';
import type { BotLevel } from '../../engine/bot-levels';
import type { BotMove, Sight } from '../../engine/game';
import { isSpent } from '../../timing/countdown';
import type { Solution } from './solver';
import { takesTurns, type Pig } from './state';
import { botHolds, shouldHold, shouldSit } from './strategy';
import { positionOf } from './turns';
import type { PigSeatView, PigView } from './views';

function toMove(state: Pig): PersonId[] {
  if (state.phase === 'turn') return state.players.slice(state.current, state.current + 1);
  if (state.phase !== 'rolling' || !state.clock || isSpent(state.clock)) return [];
  return state.players.filter((_, place) => state.stances[place] === 'standing');
}

function decide({ game, seat, precomputed }: Sight<PigView, PigSeatView>, level: BotLevel, random: Random): BotMove {
  const { turnScore, table } = game;
  if (table.mode === 'everyone') {
    const opponent = table.leaders.find(({ id }) => id !== seat.id)?.total ?? 0;
    const best = shouldSit({ score: seat.total, opponent, turnScore }, game.diceCount, table.round === table.rounds);
    return { action: botHolds(level, turnScore, best, random) ? 'pig.sit' : 'pig.stand' };
  }
  const position = positionOf(
    table.players.map(({ total }) => total),
    table.current,
    turnScore,
  );
  const best = shouldHold(position, { goal: table.goal, dice: game.diceCount }, precomputed as Solution | undefined);
  const wins = seat.total + turnScore >= table.goal;
  return { action: wins || botHolds(level, turnScore, best, random) ? 'pig.hold' : 'pig.roll' };
}

/** The room gets a moment to take in a bust or a hold. */
const beats = (state: Pig) => (takesTurns(state) && state.ended ? 1.7 : 1);

export const bots = { toMove, decide, beats };
