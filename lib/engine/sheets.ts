import { memo } from '../memo';
import { placeOf } from '../room/people/roster';
import type { Play, Room, Sheet } from '../room/room';
import type { PersonId } from './action';

// A sheet is all that one person's phone has answered in one round. The room stores each apart, outside the undo steps, so
// one more answer writes one small row.

/** The fields that a game with sheets holds in its state. */
export interface WithSheets<Answers = unknown> {
  players: PersonId[];
  /** Each player's. Null until they have sent something. */
  sheets: (Answers | null)[];
}

const rosterPlaces = memo<number[]>();

export function sheetsOf({ sheets }: Room, { serial }: Play, players: PersonId[]): WithSheets['sheets'] {
  const byPerson: unknown[] = [];
  for (const sheet of sheets) if (sheet.play === serial) byPerson[sheet.person] = sheet.answers;
  return rosterPlaces(players, [], () => players.map(placeOf)).map((place) => byPerson[place] ?? null);
}

/** Takes into the room the sheets that a rule has changed. */
export function adoptSheets(room: Room, { serial: play }: Play, given: Partial<WithSheets>, next: WithSheets): Room {
  if (given.sheets === next.sheets) return room;
  let sheets: Sheet[] | undefined;
  next.sheets.forEach((answers, place) => {
    if (answers === null || answers === given.sheets?.[place]) return;
    sheets ??= [...room.sheets];
    const person = placeOf(next.players[place] ?? '');
    const at = sheets.findLastIndex((sheet) => sheet.person === person && sheet.play === play);
    const serial = sheets[at]?.serial ?? (sheets.at(-1)?.serial ?? 0) + 1;
    sheets[at < 0 ? sheets.length : at] = { serial, play, person, answers };
  });
  return sheets ? { ...room, sheets } : room;
}

/** Drops those of rounds that were never finished, and that no undo can reach any more. */
export function withoutStaleSheets(room: Room): Room {
  const plays = [room.play, ...room.past.map(({ play }) => play), ...room.played.map(({ kept }) => kept)];
  const reachable = new Set(plays.map((play) => play?.serial));
  const sheets = room.sheets.filter(({ play }) => reachable.has(play));
  return sheets.length === room.sheets.length ? room : { ...room, sheets };
}
