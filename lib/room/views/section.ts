import { memo } from '../../memo';
import { gameOf, type Room, type Site } from '../room';

/** What an ordinary move changes. A section reads none of these, and of `play` not its `state`, `log` or `turn`. */
const MOVING: ReadonlySet<string> = new Set<keyof Room>([
  'revision',
  'moment',
  'play',
  'past',
  'future',
  'undone',
  'log',
  'asked',
  'submissions',
  'sheets',
  'verdict',
  'nextHeld',
  'bots',
  'clip',
]);

function inputsOf(room: Room, site: Site): unknown[] {
  const inputs: unknown[] = [site.games, site.addresses, site.library.packs, site.translator];
  for (const field in room) if (!MOVING.has(field)) inputs.push(room[field as keyof Room]);
  if (!room.play) return inputs;
  const { serial, seats, teams, final, state } = room.play;
  const { scoring, latecomers } = gameOf(room.play, site);
  // All that a section may know of the game's state: whether it still takes jokers, and people.
  inputs.push(serial, seats, teams, final, scoring.waiting?.(state), Boolean(latecomers?.vacancies(state)));
  return inputs;
}

const built = memo<Map<unknown, unknown>>();

/**
 * For a part of a view that most moves leave alone, such as the roster. It is built once for all screens, and again only
 * when the room changes around the game. Until then it is the same object, so there is nothing in it to compare.
 */
export function section<View>(build: (room: Room, site: Site) => View): (room: Room, site: Site) => View {
  return (room, site) => {
    const sections = built(room.people, inputsOf(room, site), () => new Map());
    if (!sections.has(build)) sections.set(build, build(room, site));
    return sections.get(build) as View;
  };
}
