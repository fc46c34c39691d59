import type { Instant } from '../../timing/time';
import type { RoomContext } from '../define-action';
import { findPerson } from '../people/roster';
import { deadlineOf, gameOf, paused, type Room, type Site } from '../room';
import { isPlanned } from '../rounds/order';
import type { Ceremony, CeremonyScene } from './state';

/** Nobody loses time that they could not see. */
function covered(room: Room, ceremony: Ceremony, now: Instant, site: Site): Room {
  const ticking = ceremony.scenes.length > 0 && deadlineOf(room, site) !== null;
  return { ...room, ceremony, play: ticking ? paused(room.play, now, site) : room.play };
}

/** Who is introduced, and who walks on later. A crowd is too many, and a bot has nothing to say of itself. */
function billOf(room: Room, site: Site) {
  const { play } = room;
  if (!play || play.crowd) return { introduced: [], hidden: null };
  const role = gameOf(play, site).ceremony?.walkOn?.role;
  const hidden = play.seats[role ?? '']?.[0] ?? null;
  const seated = Object.values(play.seats).flat();
  return { introduced: seated.filter((id) => id !== hidden && !findPerson(room, id)?.bot), hidden };
}

/** `begun` has just started a game or an item. A running order has its titles once, before its first item. */
export function opened(before: Room, begun: Room, wanted: boolean | undefined, { now, site }: RoomContext): Room {
  if (!wanted) return { ...begun, ceremony: null };
  const around = isPlanned(begun.played.at(-1)) ? 'night' : 'game';
  const { introduced, hidden } = billOf(begun, site);
  const titles: CeremonyScene[] = around === 'game' || !before.played.some(isPlanned) ? [{ kind: 'titles' }] : [];
  const scenes = [...titles, ...introduced.map((person) => ({ kind: 'introduction' as const, person }))];
  return covered(begun, { scenes, hidden, around }, now, site);
}

/** The show has gone on by some other way than the ceremony's own, which therefore gets out of its way. */
function overtaken(before: Room, after: Room): Ceremony | null {
  const { ceremony, play } = after;
  if (!ceremony || ceremony !== before.ceremony || play === before.play) return ceremony;
  if (!play && ceremony.around === 'game') return null;
  const hidden = play?.serial === before.play?.serial ? ceremony.hidden : null;
  return ceremony.scenes.length > 0 || hidden !== ceremony.hidden ? { ...ceremony, scenes: [], hidden } : ceremony;
}

/** What a move does to the ceremony. A scene that it puts up has its own cue, in place of the move's. */
export function followCeremony(before: Room, after: Room, cues: string[], now: Instant, site: Site) {
  const ceremony = overtaken(before, after);
  const room = ceremony === after.ceremony ? after : { ...after, ceremony };
  if (!ceremony) return { room, cues };
  const { play } = room;
  const walkOn = play && gameOf(play, site).ceremony?.walkOn;
  const { hidden, scenes } = ceremony;
  const starting = after.played.length > before.played.length;
  if (hidden && walkOn && (walkOn.due(play.state) || cues.includes(walkOn.cue))) {
    // A game that starts where the walk-on is due has it after the introductions.
    const first = starting ? scenes : [];
    const entrance: CeremonyScene[] = [...first, { kind: 'walkOn', person: hidden }];
    const next = covered(room, { ...ceremony, scenes: entrance, hidden: null }, now, site);
    return { room: next, cues: [first[0]?.kind ?? walkOn.cue] };
  }
  return { room, cues: starting && scenes[0] ? [scenes[0].kind] : cues };
}
