import { countdown, start } from '../../timing/countdown';
import { seconds } from '../../timing/time';
import type { PersonId } from '../../engine/action';
import type { Cast } from '../../engine/game';
import { TUMBLE } from './cues';
import type { Settings } from './settings';
import {
  fateOf,
  pipsOf,
  type Everyone,
  type Pig,
  type PigContext,
  type Rested,
  type Rolling,
  type Stance,
} from './state';

// Pig for the whole room, on shared rolls.

export const isUp = (stance: Stance | undefined): boolean => typeof stance === 'string';

/** The places of those still standing. Someone who was removed holds nobody up. */
export const standing = ({ players, stances }: Everyone, cast: Cast): number[] =>
  players.map((_, place) => place).filter((place) => isUp(stances[place]) && cast.isHere(players[place] ?? ''));

type Carried = Pick<Everyone, 'settings' | 'players' | 'totals' | 'throws' | 'serial'>;

export function beginRound({ settings, players, totals, throws, serial }: Carried, round: number): Rolling {
  const fresh = { turnScore: 0, dice: [], typed: null, clock: null, rollsItself: false };
  return {
    ...fresh,
    phase: 'rolling',
    settings,
    players,
    totals,
    throws,
    round,
    stances: players.map(() => 'standing'),
    serial: serial + 1,
  };
}

export const beginEveryone = (settings: Settings, players: PersonId[]): Rolling =>
  beginRound({ settings, players, totals: players.map(() => 0), throws: 0, serial: 0 }, 1);

function endRound(
  { clock: _clock, rollsItself: _rolls, ...state }: Rolling,
  how: Rested['how'],
  context: PigContext,
): Rested {
  const over = state.round >= state.settings.rounds;
  if (over && state.totals.some((total) => total > 0)) context.cue('win');
  return { ...state, phase: over ? 'over' : 'roundOver', how, typed: null, serial: state.serial + 1 };
}

export function rollForAll(state: Rolling, dice: number[], rollsItself: boolean, context: PigContext): Everyone {
  const fate = fateOf(dice);
  if (fate !== 'safe') {
    const totals = state.totals.map((total, place) => (fate === 'wipe' && isUp(state.stances[place]) ? 0 : total));
    return endRound({ ...state, totals }, fate, context);
  }
  return {
    ...state,
    turnScore: state.turnScore + pipsOf(dice),
    stances: state.stances.map((stance) => (isUp(stance) ? 'standing' : stance)),
    // The tumble is not part of anyone's time to think.
    clock: start(countdown(seconds(state.settings.holdSeconds + TUMBLE)), context.now),
    rollsItself,
  };
}

export function sitDown(state: Rolling, place: number, context: PigContext): Everyone {
  const { totals, stances, turnScore } = state;
  const sat = {
    ...state,
    totals: totals.with(place, (totals[place] ?? 0) + turnScore),
    stances: stances.with(place, turnScore),
  };
  context.cue('sat');
  return standing(sat, context.cast).length === 0 ? endRound(sat, 'allSat', context) : sat;
}

/** What a phone submits between two rolls. */
export type Choice = 'sat' | 'stood';

export function withChoices(state: Pig, sent: ReadonlyMap<PersonId, unknown>): Pig {
  if (state.phase !== 'rolling') return state;
  const [totals, stances] = [[...state.totals], [...state.stances]];
  state.players.forEach((id, place) => {
    const choice = isUp(stances[place]) && (sent.get(id) as Choice | undefined);
    if (choice) stances[place] = choice === 'sat' ? state.turnScore : choice;
    if (choice === 'sat') totals[place] = (totals[place] ?? 0) + state.turnScore;
  });
  return { ...state, totals, stances };
}

/** Whoever arrives after a round's first roll sits that round out. */
export function admit(state: Everyone, people: PersonId[]): Everyone {
  const stance: Stance = state.phase === 'rolling' && state.turnScore === 0 ? 'standing' : 0;
  return {
    ...state,
    players: [...state.players, ...people],
    totals: [...state.totals, ...people.map(() => 0)],
    stances: [...state.stances, ...people.map(() => stance)],
  };
}
