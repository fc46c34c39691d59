import { gameOf, paused, type Play, type Room, type Site, type Step } from '../room/room';
import { deckOf } from '../room/rounds/deck';
import { clearStage, putOnStage, takeOffStage } from '../room/rounds/on-stage';
import { isPlanned, markBegun, roundInPlay, unmarkBegun } from '../room/rounds/order';
import { withoutOutcome, type Item } from '../room/rounds/state';
import { reversed, teamEdits, withEdits } from '../room/teams/edits';
import type { Instant } from '../timing/time';
import { interruptBots } from './bots';
import { merged, withoutUndefined } from '../objects';

export const UNDO_DEPTH = 200;

export type Move = Pick<Step, 'action' | 'rolled'>;

function stacked(steps: Step[], move: Omit<Step, 'serial' | 'play'>, room: Room, now: Instant, site: Site): Step[] {
  const { ceremony: _left, ...rest } = move;
  // A step is kept with its clocks stopped, so going back to it never starts a countdown.
  const step = merged(rest, { serial: (steps.at(-1)?.serial ?? 0) + 1, play: paused(room.play, now, site) });
  return [...steps, room.ceremony ? { ...step, ceremony: room.ceremony } : step].slice(-UNDO_DEPTH);
}

const hasBegun = (before: Room, after: Room) => after.played.length > before.played.length;

/** Whether it did anything that undo takes back. */
export const isUndoable = (before: Room, after: Room): boolean =>
  after.play !== before.play ||
  after.ceremony !== before.ceremony ||
  hasBegun(before, after) ||
  teamEdits(before, after).length > 0;

/** The latest item as it would go back in the running order. */
function latestItem({ played }: Room): Item | undefined {
  const item = played.at(-1);
  return item && withoutOutcome(item);
}

/** Makes the move from `before` to `after` a place where undo stops. */
export function remember(before: Room, after: Room, move: Move, now: Instant, site: Site): Room {
  const began = hasBegun(before, after) ? latestItem(after) : undefined;
  const passed = before.upcoming.findIndex(({ id }) => id === began?.id);
  // The teams that a round made as it began are the room's, and people pick them from then on.
  const teams = began ? [] : teamEdits(after, before);
  // A question that was seen is used up, except in a prepared round in file order, which would then be one short.
  const asWritten = isPlanned(roundInPlay(after)) && deckOf(after)?.choice.order === 'file';
  const drawn = asWritten ? after.asked.slice(before.asked.length) : [];
  const playedAt = began && before.played.length === 0 ? now : after.playedAt;
  const more = {
    ...(began && { began }),
    ...(began && isPlanned(began) && { title: began.title, passed }),
    ...(teams.length > 0 && { teams }),
    ...(drawn.length > 0 && { drawn }),
  };
  return {
    ...after,
    past: stacked(before.past, { ...move, ...more }, before, now, site),
    future: [],
    undone: null,
    playedAt,
  };
}

function withKept(restored: Play | null, present: Play | null, site: Site): Play | null {
  if (!restored || restored.serial !== present?.serial || restored.turn !== present.turn) return restored;
  const game = gameOf(restored, site);
  return game.keep ? { ...restored, state: game.keep(restored.state, present.state) } : restored;
}

function back(room: Room, { began, passed = 0, drawn }: Step): Room {
  const asked = drawn ? room.asked.filter((key) => !drawn.includes(key)) : room.asked;
  if (!began) return { ...room, asked };
  const cleared = began.kind === 'round' ? { ...room, titleCardUntil: null } : takeOffStage(room);
  return unmarkBegun({ ...cleared, asked }, began, passed);
}

function forward(room: Room, { began, drawn }: Step, now: Instant): Room {
  const asked = drawn ? [...new Set([...room.asked, ...drawn])] : room.asked;
  if (!began) return { ...room, asked };
  const begun = markBegun({ ...room, asked }, began);
  return began.kind === 'round' ? clearStage(begun) : putOnStage(room, begun, began, now);
}

/** Takes the top step of one stack and leaves the present on the other. */
export function travel(room: Room, from: 'past' | 'future', now: Instant, site: Site): Room {
  const top = room[from].at(-1);
  if (!top) return room;
  // Its title, or how it counts, may have been changed since it began.
  const step = top.began && from === 'past' ? { ...top, began: latestItem(room) } : top;
  const to = from === 'past' ? 'future' : 'past';
  const moved = withEdits(from === 'past' ? back(room, step) : forward(room, step, now), step.teams ?? []);
  const way = step.teams ? { ...step, teams: reversed(step.teams) } : step;
  const { action, title, label } = step;
  return {
    ...interruptBots(moved),
    play: withKept(paused(step.play, now, site), room.play, site),
    slide: step.play ? null : moved.slide,
    ceremony: step.ceremony ?? null,
    moment: room.moment + 1,
    undone: { ...withoutUndefined({ action, title, label }), redone: from === 'future' },
    [from]: room[from].slice(0, -1),
    [to]: stacked(room[to], way, room, now, site),
  };
}
