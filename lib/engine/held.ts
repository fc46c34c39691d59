import { questionKey } from '../questions/question';
import { gameOf, type Play, type Room, type Site } from '../room/room';

function heldIn(play: Play | null, site: Site) {
  const held = (play && gameOf(play, site).questions?.held?.(play.state)) ?? [];
  return held.map(({ question, seen }) => ({ key: questionKey(question), seen }));
}

/** Puts back the questions that a game drew ahead and let go unseen, and takes them again if undo restores it. */
export function withHeldQuestions(before: Room, after: Room, site: Site): Room {
  if (before.moment === after.moment) return after;
  const held = new Set(heldIn(after.play, site).map(({ key }) => key));
  const unseen = new Set(heldIn(before.play, site).flatMap(({ key, seen }) => (seen || held.has(key) ? [] : key)));
  // One that was shown and then undone has been seen.
  for (const { play } of unseen.size > 0 ? before.future : [])
    for (const { key, seen } of heldIn(play, site)) if (seen) unseen.delete(key);
  if (unseen.size === 0 && held.size === 0) return after;
  const asked = [...new Set([...after.asked.filter((key) => !unseen.has(key)), ...held])];
  return unseen.size === 0 && asked.length === after.asked.length ? after : { ...after, asked };
}
