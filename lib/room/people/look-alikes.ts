import unhomoglyph from 'unhomoglyph';
import { msg } from '../../language/words';
import { Refusal } from '../../refusal';
import { nameKey, tidyName } from './names';

// Apart from names.ts, since Unicode's table of look-alikes is too large for a phone to load.

/** Unicode's table ends in "l" for a capital I, and in "rn" for an m. */
function inLatin(character: string): string {
  const like = unhomoglyph(character);
  if (like === 'l' && /\p{Lu}/u.test(character)) return 'I';
  return like === 'rn' ? 'm' : like;
}

/** What a name looks like. Plain letters and digits stay as they are, so that Ian and Lan, or Amie and Arnie, differ. */
export const lookOf = (name: string): string =>
  nameKey(
    name
      .replace(/[`´]/g, "'")
      .normalize('NFKD')
      .replace(/[^\p{ASCII}\p{M}\p{Default_Ignorable_Code_Point}]/gu, inLatin)
      .replace(/[a-z]I+|[A-Z]I+(?=[a-z])/g, (run) => run.charAt(0).padEnd(run.length, 'l')),
  );

export interface NameKeys {
  key: string;
  look: string;
}

export const keysOf = (name: string): NameKeys => ({ key: nameKey(name), look: lookOf(name) });

export const alike = (one: NameKeys, other: NameKeys): boolean => one.key === other.key || one.look === other.look;

// Two symbols that fonts draw as nothing, though Unicode does not call them ignorable.
const VISIBLE = /(?![\u{FFFC}\u{1D159}])[\p{L}\p{N}\p{P}\p{S}]/u;

/** For a name that is being given now. One that is already stored has only to pass `tidyName`. */
export function newName(typed: string): string | Refusal {
  const name = tidyName(typed);
  if (name instanceof Refusal || VISIBLE.test(nameKey(name))) return name;
  return new Refusal('bad-name', msg('A name needs a letter, a number or an emoji.'));
}
