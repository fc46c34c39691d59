import type { PersonId } from '../../engine/action';
import type { Cast } from '../../engine/game';
import type { RiskMusic } from './cues';
import { goalOf, lastRoundOf } from './goals';
import type { Move } from './move';
import { armiesOn, heldBy, incomeOf } from './position';
import type { Card } from './cards';
import type { Risk } from './state';
import { clockInUse, standings } from './turn';

export function publicView(state: Risk, cast: Cast) {
  const { settings, land, step, current, round, turns, setsTurnedIn, captured, bonusTaken, aim, battle, news } = state;
  const ranked = standings(state);
  const players = state.players.map(({ id, colour, hand, reserve }, place) => {
    const held = heldBy(land, place);
    const out = state.eliminated.includes(place);
    const ahead = ranked.slice(
      0,
      ranked.findIndex((group) => group.includes(place)),
    );
    return {
      id,
      name: cast.name(id),
      bot: cast.bot(id),
      colour,
      cards: hand.length,
      reserve,
      territories: held.length,
      armies: armiesOn(land, held),
      income: out ? 0 : incomeOf(land, place),
      out,
      task: goalOf(state).task?.(state, place) ?? null,
      rank: ahead.flat().length + 1,
    };
  });
  const music: RiskMusic | null = step.name === 'over' ? null : battle ? 'battle' : 'council';
  return {
    music,
    settings,
    goal: goalOf(state).title(settings),
    lastRound: lastRoundOf(state),
    players,
    land,
    step,
    current,
    round,
    turns,
    setsTurnedIn,
    captured,
    bonusTaken,
    clock: clockInUse(state, cast),
    aim,
    battle,
    news,
  };
}

export function seatView({ players }: Risk, id: PersonId): RiskSeatView {
  const place = players.findIndex((player) => player.id === id);
  return { place, hand: players[place]?.hand ?? [] };
}

export type RiskView = ReturnType<typeof publicView>;

export type Side = RiskView['players'][number];

export interface RiskSeatView {
  place: number;
  hand: Card[];
}

export interface RiskOperatorView extends RiskView {
  /** By place. */
  hands: Card[][];
  /** What `risk.takeAdvice` would do. Null while a bot has the move, and at the end. */
  advice: Move | null;
}
