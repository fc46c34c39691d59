const plain = (text: string) => text.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '').replace(/[‘’]/g, "'");

/** Tests whether a text has every word that was typed, in any case and with or without accents. Null for no words. */
export function matcherOf(typed: string): ((text: string) => boolean) | null {
  const wanted = plain(typed).split(/\s+/).filter(Boolean);
  if (wanted.length === 0) return null;
  return (text) => {
    const words = plain(text);
    return wanted.every((word) => words.includes(word));
  };
}
