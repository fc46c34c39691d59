import type { Instant } from '../../timing/time';
import { memo } from '../../memo';
import type { PersonId } from '../../engine/action';
import type { Cast } from '../../engine/game';
import { isPlaying, sideOf, type Side } from '../../engine/sides';
import { sidesOf } from './sides';
import type { Asking, Buzzer, BuzzerContext, Finger, Press, Race, Scene } from './state';

// One question's race, judged by the times of the touches and never by when they arrive.

export const CLOSED: Race = { openedAt: null, pending: [], order: [], early: [], hammered: [] };

/** The display names, and sounds, no more false starts than this. */
export const EARLY_SHOWN = 3;

const withRace = (state: Asking, change: Partial<Race>): Asking => ({ ...state, race: { ...state.race, ...change } });

/** The press of the side whose turn it is to answer. */
export function floorOf({ race, out }: Pick<Asking, 'race' | 'out'>): Press | undefined {
  const wrong = new Set(out);
  return race.order.find(({ side }) => !wrong.has(side));
}

export function allOut(state: Asking, cast: Cast): boolean {
  const out = new Set(state.out);
  return sidesOf(state, cast).every((side) => out.has(side));
}

export function sceneOf(state: Buzzer): Scene {
  if (state.phase !== 'asking') return state.phase;
  return state.race.openedAt === null ? 'reading' : floorOf(state) ? 'answering' : 'open';
}

export const deadline = (state: Buzzer): Instant | null =>
  state.phase === 'asking' ? (state.race.pending[0]?.at ?? null) : null;

/** A lockout runs from the opening, however early the false start was, so guessing at the opening never pays. */
export function lockoutEnd({ race, settings }: Asking, hammered?: Press): Instant {
  return Math.max(race.openedAt ?? Infinity, hammered?.at ?? 0) + settings.lockoutMs;
}

/** The sides that cannot get ahead of a press touched at this time. */
function beaten(state: Asking, at: Instant): Set<Side> {
  const { order, early } = state.race;
  return new Set([...state.out, ...(lockoutEnd(state) > at ? early : []), ...order.map(({ side }) => side)]);
}

/** A team whose press is pending is still waited for: another of its fingers may have been earlier. */
function rivalsOf(state: Asking, at: Instant): PersonId[] {
  const done = beaten(state, at);
  const pressed = new Set(state.race.pending.map(({ by }) => by));
  return state.players.filter((_, place) => {
    const side = sideOf(state, place);
    return side !== null && !done.has(side) && !pressed.has(place);
  });
}

// The room asks several times for each press of a crowd.
const known = memo<PersonId[]>();

export function contenders(state: Buzzer): PersonId[] {
  if (state.phase !== 'asking') return [];
  return known(state, [], () => rivalsOf(state, deadline(state) ?? Infinity));
}

/** Moves the presses touched by `until` into the order. One that comes too late for its place ties with the last. */
export function place(state: Asking, until: Instant = Infinity): Asking {
  const { pending, order } = state.race;
  const due = pending.filter(({ at }) => at <= until);
  if (due.length === 0) return state;
  const last = order.at(-1)?.at ?? 0;
  const placed = due.map((press) => ({ ...press, at: Math.max(press.at, last) }));
  return withRace(state, { pending: pending.slice(due.length), order: [...order, ...placed] });
}

/** Moves a placed race back until none of it is later than `now`. Otherwise a fair press would come before the opening. */
export function rewind(state: Asking, now: Instant): Asking {
  const { openedAt, order, hammered } = state.race;
  const ahead = Math.max(openedAt ?? 0, ...[...order, ...hammered].map(({ at }) => at)) - now;
  if (openedAt === null || ahead <= 0) return state;
  const back = (press: Press) => ({ ...press, at: press.at - ahead });
  return withRace(state, { openedAt: openedAt - ahead, order: order.map(back), hammered: hammered.map(back) });
}

export function placeAloud(state: Asking, until: Instant, { cue }: BuzzerContext): Asking {
  const placed = place(state, until);
  if (!floorOf(state) && floorOf(placed)) cue('buzz');
  return placed;
}

function nobodyToWaitFor(state: Asking, { cast }: BuzzerContext): boolean {
  const latest = state.race.pending.at(-1)?.at ?? Infinity;
  const heard = beaten(state, latest);
  for (const { side } of state.race.pending) heard.add(side);
  const allHeard = state.scores.every((_, side) => heard.has(side) || !isPlaying(state, side, cast));
  return allHeard && !rivalsOf(state, latest).some(cast.hasPhone);
}

/** Enters a press that counts. Of a team's fingers, the earliest stands. */
export function enter(state: Asking, press: Press, context: BuzzerContext): Asking {
  const { pending } = state.race;
  if (pending.some(({ side, at }) => side === press.side && at <= press.at)) return state;
  const rivals = pending.filter(({ side }) => side !== press.side);
  const entered = withRace(state, { pending: [...rivals, press].sort((a, b) => a.at - b.at) });
  return nobodyToWaitFor(entered, context) ? placeAloud(entered, Infinity, context) : entered;
}

function falseStart(state: Asking, side: Side, { cue }: BuzzerContext): Asking {
  const { early, pending } = state.race;
  if (early.includes(side)) return state;
  if (early.length < EARLY_SHOWN) cue('falseStart');
  // It may arrive after a team-mate's press, which it then takes back.
  const standing = pending.filter((press) => press.side !== side || press.at >= lockoutEnd(state));
  return withRace(state, { early: [...early, side], pending: standing });
}

export const isPlaced = ({ race }: Asking, side: Side): boolean => race.order.some((press) => press.side === side);

/** What a touch of a phone or a key comes to. One that can change nothing is taken quietly. */
export function touch(state: Asking, finger: Finger, context: BuzzerContext): Asking {
  const { openedAt, early, hammered } = state.race;
  const press = { ...finger, at: context.pressedAt };
  if (isPlaced(state, finger.side)) return state;
  if (openedAt === null || press.at < openedAt) return falseStart(state, finger.side, context);
  const before = hammered.find(({ side, by }) => side === finger.side && by === finger.by);
  if (!early.includes(finger.side) || press.at >= lockoutEnd(state, before)) return enter(state, press, context);
  // Only this finger waits longer, so that one player cannot keep a whole team out.
  if (before && before.at >= press.at) return state;
  return withRace(state, { hammered: [...hammered.filter((other) => other !== before), press] });
}
