import { lookOf } from '../look-alikes';
import { nameKey } from '../names';

// The disguises that the filter sees through.

export const unaccented = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ß', 'ss');

const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const SMALL_CAPITALS = 'ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ';

/** Where A is among the letters in black circles, those in black squares, and those that flags are made of. */
const ENCLOSED = [0x1f150, 0x1f170, 0x1f1e6];

/** What "fancy text" sites offer, and Unicode counts neither as plain letters nor as their look-alikes. */
const FANCY = new Map(
  [...ALPHABET].flatMap((letter, place) =>
    [SMALL_CAPITALS.charAt(place), ...ENCLOSED.map((first) => String.fromCodePoint(first + place))].map(
      (fancy) => [fancy, letter] as const,
    ),
  ),
);

/** A pair of regional indicators is a flag, and stays one. */
const plain = (text: string) => text.replace(/\p{RI}{2}|\P{ASCII}/gu, (one) => FANCY.get(one) ?? one);

const LEET: Record<string, string> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  6: 'g',
  7: 't',
  8: 'b',
  9: 'g',
  '@': 'a',
  $: 's',
  '§': 's',
  '!': 'i',
  '|': 'i',
  '+': 't',
  '€': 'e',
  '₣': 'f',
};

/** A number on its own, as in "Table 455", is only a number. */
const spelt = (text: string) => text.replace(/(?<!\S)\d{2,}(?!\S)/g, '').replace(/./g, (sign) => LEET[sign] ?? sign);

/** Each gives the other ways to read a text, and is tried on all that those before it gave. */
const STEPS: ((text: string) => string[])[] = [
  (text) => [unaccented(text)],
  // Not at the end, where it tells Ana1 from Ana.
  (text) => [text.replace(/[1|](?=[1|]*[a-z])/g, 'l')],
  (text) => [spelt(text)],
  // Phúc is a common Vietnamese name.
  (text) => [text.replace(/(?<=[a-z])v(?=[^aeiou\s])/g, 'u').replace(/ph(?![uú]c\b)/g, 'f')],
  (text) => [text.replace(/(?<=[a-z])[#%?\p{Extended_Pictographic}](?=[a-z])/gu, '*')],
  (text) => [text.replace(/(.)\1{2,}/g, '$1$1'), text.replace(/(.)\1{2,}/g, '$1')],
  // Only a longer word's last letter, and no n, or Bonner, Cull and Dickmann would be rude.
  (text) => [text.replace(/(?<=[a-z]{3})([a-mo-z])\1\b/g, '$1')],
];

/** In lower case. A digit may be a letter or a gap, and so may a capital in the middle of a word. */
export function readingsOf(typed: string): string[] {
  const text = plain(typed);
  const first = [nameKey(text), lookOf(text), lookOf(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))];
  return STEPS.reduce((found, step) => [...new Set([...found, ...found.flatMap(step)])], [...new Set(first)]);
}
