import type { PersonId } from '../../engine/action';
import type { Cast } from '../../engine/game';
import { countdown, isFresh, start } from '../../timing/countdown';
import type { Instant } from '../../timing/time';
import { pick } from '../../random';
import { CARDS, HAND_LIMIT } from './cards';
import { callLastRound, timeTurn } from './finish';
import { achieverOf, lastRoundOf } from './goals';
import { armiesOn, heldBy, incomeOf } from './position';
import type { Settings } from './settings';
import { changePlayer, currentOf, type Risk, type RiskContext } from './state';
import { frameOf } from './story';

export function beginTurn(before: Risk, current: number, context: RiskContext): Risk {
  const state = timeTurn(before, context.now);
  const { turnSeconds } = state.settings;
  const newRound = state.round === 0 || current <= state.current;
  const turned: Risk = {
    ...changePlayer(state, current, { reserve: incomeOf(state.land, current) }),
    round: state.round + (newRound ? 1 : 0),
    turns: state.turns + 1,
    current,
    captured: false,
    bonusTaken: false,
    clock: turnSeconds === null ? null : countdown(turnSeconds * 1000),
    battle: null,
  };
  const begun = newRound ? callLastRound(turned, context) : turned;
  context.record(frameOf(begun));
  context.cue(newRound && begun.round === lastRoundOf(begun) ? 'lastRound' : 'turn');
  return { ...begun, step: { name: currentOf(begun).hand.length > HAND_LIMIT ? 'cards' : 'place', spoils: false } };
}

/** A bot plays without a clock. Its turn keeps a full one out of sight, for a person who comes to finish it. */
export const clockInUse = (state: Risk, cast: Cast): Risk['clock'] =>
  state.clock?.running || !cast.bot(currentOf(state).id) ? state.clock : null;

export function handBack(state: Risk, person: PersonId, now: Instant): Risk | null {
  const { step, clock } = state;
  const waiting = clock && isFresh(clock) && currentOf(state).id === person && step.name !== 'defend';
  return waiting ? { ...state, clock: start(clock, now) } : null;
}

function drawCard(state: Risk, { random }: RiskContext): Risk {
  const held = new Set(state.players.flatMap(({ hand, capital }) => [...hand, capital]));
  const free = CARDS.filter((card) => !held.has(card));
  const discards = state.discards.length === free.length ? [] : state.discards;
  const card = pick(
    free.filter((one) => !discards.includes(one)),
    random,
  );
  // Six hands of six cards are the most that can be held.
  if (!card) throw new Error('Every card is in a hand.');
  return { ...changePlayer(state, state.current, { hand: [...currentOf(state).hand, card] }), discards };
}

function endGame(state: Risk, goal: Settings['goal'], context: RiskContext): Risk {
  context.record(frameOf(state));
  context.cue('win');
  return { ...state, step: { name: 'over', goal, replay: null }, clock: null };
}

/** Asked after every move. */
export function endIfWon(state: Risk, context: RiskContext): Risk {
  if (state.round === 0 || state.step.name === 'over') return state;
  if (state.eliminated.length === state.players.length - 1) return endGame(state, 'world', context);
  return achieverOf(state) === undefined ? state : endGame(state, state.settings.goal, context);
}

/** The next player round the table who passes a test. It may be the same one. */
export function nextPlayer({ players, current }: Risk, qualifies: (place: number) => boolean): number | undefined {
  return players.map((_, ahead) => (current + 1 + ahead) % players.length).find(qualifies);
}

export function endTurn(before: Risk, context: RiskContext): Risk {
  // Fortifying can complete a mission.
  const won = endIfWon(before, context);
  if (won !== before) return won;
  const state = before.captured ? drawCard(before, context) : before;
  const next = nextPlayer(state, (place) => !state.eliminated.includes(place)) ?? state.current;
  const last = state.round === lastRoundOf(state) && next <= state.current;
  return last ? endGame(state, 'rounds', context) : beginTurn(state, next, context);
}

/** Places, best first, with those who tie in one group: the winner, then by territories, then armies, then how long they lasted. */
export function standings(state: Risk): number[][] {
  const { players, land, eliminated, step } = state;
  const winner = step.name === 'over' ? achieverOf(state) : undefined;
  const merit = players.map((_, place) => {
    if (place === winner) return Infinity;
    const held = heldBy(land, place);
    return held.length > 0 ? held.length * 1e9 + armiesOn(land, held) : eliminated.indexOf(place);
  });
  const levels = [...new Set(merit)].sort((a, b) => b - a);
  return levels.map((level) => merit.flatMap((own, place) => (own === level ? [place] : [])));
}
