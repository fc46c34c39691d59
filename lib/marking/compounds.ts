import { memo } from '../memo';
import type { Lexicon } from './lexicon';

const stocks = memo<string[]>();

/** The longest first. */
const piecesOf = (lexicon: Lexicon) =>
  stocks(lexicon, [], () =>
    [...lexicon.numbers.keys(), ...lexicon.ordinals.keys(), ...lexicon.and].sort((a, b) => b.length - a.length),
  );

/** Where a piece that starts here ends. Its last vowel can give way to the next one's first, as in "ventotto". */
function endsOf(piece: string, word: string, at: number): number[] {
  const last = at + piece.length - 1;
  if (!word.startsWith(piece.slice(0, -1), at)) return [];
  const elides = last > at && /[aeiou]$/.test(piece) && /[aeiou]/.test(word.charAt(last));
  return [...(word.startsWith(piece, at) ? [last + 1] : []), ...(elides ? [last] : [])];
}

/** "Einundzwanzig" as ein, und and zwanzig. Null unless the whole word is made of number words. */
export function splitCompound(word: string, lexicon: Lexicon): string[] | null {
  const deadEnds = new Set<number>();
  function from(at: number): string[] | null {
    if (at === word.length) return [];
    if (deadEnds.has(at)) return null;
    for (const piece of piecesOf(lexicon))
      for (const end of endsOf(piece, word, at)) {
        const rest = from(end);
        if (rest) return [piece, ...rest];
      }
    deadEnds.add(at);
    return null;
  }
  return from(0);
}
