import type { PersonId } from '../../engine/action';
import type { Cast } from '../../engine/game';
import type { RiskMusic } from './cues';
import { goalOf, lastRoundOf } from './goals';
import { objectiveOf, type Objective } from './goals/objective';
import type { Territory } from './map';
import type { Move } from './move';
import { newsOf } from './news';
import { armiesOn, heldBy, incomeOf } from './position';
import type { Card } from './cards';
import { isReady, isSealed, type Placement, type Risk } from './state';
import { clockInUse, standings } from './turn';

export function publicView(state: Risk, cast: Cast) {
  const { settings, land, step, current, round, turns, setsTurnedIn, captured, bonusTaken, aim, battle } = state;
  const open = !goalOf(state).secret || step.name === 'over';
  const ranked = standings(state);
  const players = state.players.map(({ id, colour, hand, reserve, capital }, place) => {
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
      ready: isSealed(step.name) && isReady(state, place),
      capital: round > 0 ? capital : null,
      objective: open ? objectiveOf(state, place, cast) : null,
      rank: ahead.flat().length + 1,
    };
  });
  const music: RiskMusic | null = step.name === 'over' ? null : battle ? 'battle' : 'council';
  return {
    music,
    settings,
    goal: cast.say(goalOf(state).title(settings)),
    secretGoal: goalOf(state).secret ?? false,
    lastRound: lastRoundOf(state),
    endsBy: state.finish?.at ?? null,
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
    news: newsOf(state, cast),
  };
}

/** A seat without its secrets. */
export const bareSeat = (place: number): RiskSeatView => ({
  place,
  hand: [],
  objective: null,
  placing: null,
  capital: null,
});

export function seatView(state: Risk, id: PersonId, cast: Cast): RiskSeatView {
  const place = state.players.findIndex((player) => player.id === id);
  const player = state.players[place];
  if (!player) return bareSeat(place);
  const { hand, placing, capital } = player;
  return { place, hand, objective: objectiveOf(state, place, cast), placing, capital };
}

export type RiskView = ReturnType<typeof publicView>;

export type Side = RiskView['players'][number];

export interface RiskSeatView {
  place: number;
  hand: Card[];
  objective: Objective | null;
  /** What they have chosen in a sealed step. */
  placing: Placement | null;
  capital: Territory | null;
}

export interface RiskOperatorView extends RiskView {
  /** By place. */
  hands: Card[][];
  objectives: (Objective | null)[];
  /** In a sealed step, whom `risk.takeAdvice` would choose for. */
  awaited: number | null;
  /** What `risk.takeAdvice` would do. Null while a bot has the move, in a sealed step and at the end. */
  advice: Move | null;
}
