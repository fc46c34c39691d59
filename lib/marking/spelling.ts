import { doubleMetaphone } from 'double-metaphone';
import leven from 'leven';

// Whether one string could be a try at another.

const sorted = (text: string) => [...text].sort().join('');
const undoubled = (text: string) => text.replace(/(.)\1+/g, '$1');

/** Two letters that have changed places are one slip, and so are any number of doubled ones. */
function slips(given: string, meant: string): number {
  const distance = leven(given, meant);
  if (distance > 0 && undoubled(given) === undoubled(meant)) return 1;
  return distance >= 2 && sorted(given) === sorted(meant) ? distance - 1 : distance;
}

/** How many slips leave a word of this length recognisable. */
const allowance = (length: number) => (length < 3 ? 0 : length < 5 ? 1 : length < 9 ? 2 : Math.floor(length / 3));

function soundsLike(given: string, meant: string): boolean {
  const sounds = doubleMetaphone(meant);
  return doubleMetaphone(given).some((sound) => sound !== '' && sounds.includes(sound));
}

/** `close` is hardly anything else. `possible` could as well be another word, as Iraq is beside Iran. */
export function misspelling(given: string, meant: string): 'close' | 'possible' | null {
  const { length } = meant;
  const count = slips(given, meant);
  const sounds = length >= 3 && count <= 0.6 * Math.max(length, given.length) && soundsLike(given, meant);
  if (count > allowance(length) && !sounds) return null;
  const jumbled = sorted(undoubled(given)) === sorted(undoubled(meant));
  const slight = length >= 6 ? sounds || count === 1 || (length >= 9 && count === 2) : count === 1 && jumbled;
  return slight && given[0] === meant[0] ? 'close' : 'possible';
}
