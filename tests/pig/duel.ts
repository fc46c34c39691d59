import { pig } from '@/lib/games/pig';
import type { Solution } from '@/lib/games/pig/solver';
import type { Random } from '@/lib/random';
import type { BotLevel } from '@/lib/engine/bot-levels';

const rules = new Map(pig.actions.map((action) => [action.id, action]));

/** Plays a game between bots through the real rules and views, without a room. Gives the winner's place. */
export function playBots(
  levels: BotLevel[],
  options: object,
  precomputed: Solution | undefined,
  random: Random,
): number {
  const players = levels.map((_, place) => String(place));
  const cast = { name: String, hasPhone: () => false, bot: (id) => levels[id], isHere: () => true, precomputed };
  const context = {
    now: 0,
    pressedAt: 0,
    random,
    cast,
    cue() {},
    record() {},
    startOver() {},
    draw: () => null,
    actor: { role: 'operator' } as const,
  };
  let state = pig.begin({ player: players }, options, context);
  while (!pig.finished(state)) {
    const [id] = pig.bots.toMove(state);
    const sight = { game: pig.publicView(state, cast), seat: pig.seatView(state, id, cast), precomputed };
    state = rules.get(pig.bots.decide(sight, levels[id], random).action).run(state, {}, context);
  }
  return Number(pig.scoring.result(state, cast).finishers[0].who);
}

/** The share of games that the bot at `place` wins. */
export function winRate(games: number, place: number, ...game: Parameters<typeof playBots>): number {
  return Array.from({ length: games }, () => playBots(...game)).filter((winner) => winner === place).length / games;
}
