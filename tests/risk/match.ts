import { risk } from '@/lib/games/risk';
import { playMove } from '@/lib/games/risk/autopilot';
import { advise } from '@/lib/games/risk/bots';
import type { Advice } from '@/lib/games/risk/move';
import type { Options } from '@/lib/games/risk/settings';
import type { Risk } from '@/lib/games/risk/state';
import { standings } from '@/lib/games/risk/turn';
import { publicView, seatView } from '@/lib/games/risk/views';
import type { BotLevel } from '@/lib/engine/bot-levels';
import { english } from '../support/language';
import { seeded } from '../support/seeded';

/** Players' ids are their places. */
export function contextFor(levels: BotLevel[], seed: number) {
  const cast = {
    say: english,
    name: String,
    hasPhone: () => false,
    bot: (id) => levels[id],
    isHere: () => true,
    precomputed: undefined,
  };
  return {
    now: 0,
    pressedAt: 0,
    random: seeded(seed),
    cast,
    cue() {},
    record() {},
    startOver() {},
    draw: () => null,
    actor: { role: 'operator' } as const,
  };
}

export interface Watcher {
  /** Stands between the game and each decision, to time it or to make another. */
  decide?: (decide: () => Advice, state: Risk, level: BotLevel) => Advice;
  /** Sees the state after each move. */
  moved?: (state: Risk, advice: Advice) => void;
  /** How long a move takes. Left out, no time passes. */
  takes?: (state: Risk) => number;
}

const MOST_MOVES = 20_000;

/** Plays a game between bots through the real rules and views, without a room. A refused move throws. */
export function playMatch(levels: BotLevel[], options: Options, seed: number, watcher: Watcher = {}) {
  const context = contextFor(levels, seed);
  // The bots have their own chance, so that what they ponder does not change the dice.
  const whim = seeded(~seed);
  let state = risk.begin({ player: levels.map((_, place) => String(place)) }, options, context);
  let moves = 0;
  for (; !risk.finished(state); moves++) {
    if (moves === MOST_MOVES)
      throw new Error(`Seed ${seed} of ${levels} with ${JSON.stringify(options)} does not end.`);
    const place = Number(risk.bots.toMove(state, context.cast)[0]);
    const sight = { game: publicView(state, context.cast), seat: seatView(state, String(place), context.cast) };
    const decide = () => advise(sight, levels[place], whim);
    const advice = watcher.decide?.(decide, state, levels[place]) ?? decide();
    const action = risk.actions.find(({ id }) => id === advice.action);
    action?.params?.parse(advice.params);
    context.now += watcher.takes?.(state) ?? 0;
    state = playMove(state, advice, context);
    watcher.moved?.(state, advice);
  }
  return { winners: standings(state)[0], moves, rounds: state.round, turns: state.turns, took: context.now };
}

/** One bot against a field of another level, moving one seat along with each seed. */
export function challenge(
  one: BotLevel,
  field: BotLevel,
  seed: number,
  options: Options = {},
  watcher?: Watcher,
  players = 4,
) {
  const seat = seed % players;
  const levels = Array.from({ length: players }, (_, place) => (place === seat ? one : field));
  const { winners, ...length } = playMatch(levels, options, seed, watcher);
  return { won: winners.length === 1 && winners[0] === seat, ...length };
}
