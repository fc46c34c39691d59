import type { Instant } from '../timing/time';
import { interruptBots } from './bots';
import { gameOf, paused, type Play, type Room, type Site, type Step } from '../room/room';

export const UNDO_DEPTH = 200;

type Move = Pick<Step, 'label' | 'rolled'>;

function stacked(steps: Step[], { label, rolled }: Move, room: Room, now: Instant, site: Site): Step[] {
  // A step is kept with its clocks stopped, so going back to it never starts a countdown.
  const step = { serial: (steps.at(-1)?.serial ?? 0) + 1, label, rolled, play: paused(room.play, now, site) };
  return [...steps, step].slice(-UNDO_DEPTH);
}

/** Makes the move from `before` to `after` a place where undo stops. */
export function remember(before: Room, after: Room, move: Move, now: Instant, site: Site): Room {
  return { ...after, past: stacked(before.past, move, before, now, site), future: [] };
}

/** The operator's steps are taken back, and the audience's votes are not. */
function withAudience(restored: Play | null, present: Play | null, site: Site): Play | null {
  if (!restored || restored.serial !== present?.serial) return restored;
  const { audience } = gameOf(restored, site);
  return audience ? { ...restored, state: audience.keep(restored.state, present.state) } : restored;
}

/** Takes the top step of one stack and leaves the present on the other. */
export function travel(room: Room, from: 'past' | 'future', now: Instant, site: Site): Room {
  const step = room[from].at(-1);
  if (!step) return room;
  const to = from === 'past' ? 'future' : 'past';
  return {
    ...interruptBots(room),
    play: withAudience(step.play, room.play, site),
    moment: room.moment + 1,
    [from]: room[from].slice(0, -1),
    [to]: stacked(room[to], step, room, now, site),
  };
}
