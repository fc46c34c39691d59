/** A dollar sign that touches a word, or has a space on its inner side, is money or part of a name. */
const FORMULA = /(^|[^\p{L}\p{N}\\$])\$([^\s$](?:[^$]*[^\s$\\])?)\$(?![\p{L}\p{N}$])/gu;

/** Words and formulas in turn, beginning and ending with words. A formula is TeX, without its dollar signs. */
export function splitMaths(text: string): string[] {
  const parts = [];
  let from = 0;
  for (const found of text.matchAll(FORMULA)) {
    const [whole, before = '', formula = ''] = found;
    parts.push(text.slice(from, found.index) + before, formula);
    from = found.index + whole.length;
  }
  return [...parts, text.slice(from)];
}
