import { idAt, placeOf } from '../room/people/roster';
import type { Room, Submitted } from '../room/room';
import type { PersonId } from './action';

// What phones send is kept by person, beside the game's state and outside its undo steps. Each value names its turn, and
// no turn's number is ever reused: undo within a turn keeps them, and one that goes back past it leaves them unread.

/** For each person. An undo that goes further back than this finds none of theirs. */
const TURNS_KEPT = 50;

export function withSubmission({ submissions }: Room, person: PersonId, turn: number, value: unknown): Submitted[] {
  const serial = placeOf(person);
  const at = submissions.findLastIndex((one) => one.serial <= serial);
  const own = submissions[at]?.serial === serial ? submissions[at] : undefined;
  const sent = [...(own?.sent ?? []).filter((one) => one.turn !== turn), { turn, value }].slice(-TURNS_KEPT);
  return own ? submissions.with(at, { serial, sent }) : submissions.toSpliced(at + 1, 0, { serial, sent });
}

export function submittedIn({ submissions }: Room, turn: number): Map<PersonId, unknown> {
  const values = new Map<PersonId, unknown>();
  for (const { serial, sent } of submissions) {
    const found = sent.findLast((one) => one.turn === turn);
    if (found) values.set(idAt(serial), found.value);
  }
  return values;
}

export const withoutSubmissions = ({ submissions }: Room, person: PersonId): Submitted[] =>
  submissions.filter(({ serial }) => serial !== placeOf(person));
