import type { PersonId } from '../../../engine/action';
import type { EntrantId } from '../../teams/state';

/** How phones get names: a rude one is held, all are held, they are made up, they are picked from a list, or none is held. */
export const NAMINGS = ['filtered', 'approved', 'generated', 'listed', 'unchecked'] as const;

/** What the host lets phones bring into the room. */
export interface Admission {
  names: (typeof NAMINGS)[number];
  /** The class list. */
  list: string[];
  photos: boolean;
  /** The digests of the tokens that these phones had. */
  keptOut: { player: PersonId; phone: string }[];
}

export const OPEN_DOOR: Admission = { names: 'filtered', list: [], photos: false, keptOut: [] };

/** Something from a phone that waits for the host. Until it is approved it is here alone, where no game can read it. */
export interface Held {
  /** Never reused, so an approval cannot count for something that has since taken its place. */
  serial: number;
  /** Whose it is: a person's, or for a name a team's. */
  id: EntrantId;
  kind: 'name' | 'line' | 'photo';
  /** The text, or the photo's id. */
  value: string;
  /** The filter objected to it. */
  rude: boolean;
}

/** Kept in its room, so that it is saved, backed up and deleted with the room. `serial` is its owner's place in the roster. */
export interface Photo {
  serial: number;
  id: string;
  /** A JPEG, in base 64. */
  data: string;
}
