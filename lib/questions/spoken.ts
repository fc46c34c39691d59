import { isCatchAll, isTrueOrFalse, placesNamed } from './options';
import type { Question } from './question';

// Quick-fire questions are read aloud, with no options on any screen.

const ASKS = /\b(what|which|who|whom|whose|where|when|how)\b.*\?|^name\b/i;

const LEANS_ON_OPTIONS = [
  /\b(these|those|following|below|above|listed|options?|choices?|here)\b/i,
  /\b(not|never|cannot|except|odd one|true|false|correct|incorrect|closest|best describes)\b|n['’]t\b/i,
  // With no noun after it, "which" has only the options to choose from.
  /\bwhich (one|of|is|are|was|were|has|have|had|does|do|did|can|came|comes|happened)\b/i,
  /\b(is|was|are|were) (an? [\p{L} -]+|one of .*)\?$/iu,
];

/** It goes by English wording, and says no when in doubt: a question held back costs less than an unfair one. */
export function standsAlone({ text, answer, options = [] }: Question): boolean {
  if (isCatchAll(answer) || placesNamed(answer, options).length > 0) return false;
  return ASKS.test(text) && !LEANS_ON_OPTIONS.some((pattern) => pattern.test(text));
}

/** What the operator reads out. A choice of two becomes part of the question, unless it is already. */
export function spoken({ text, answer, options = [] }: Question): string {
  const said = (words: string) => text.toLowerCase().includes(words.toLowerCase());
  if (isTrueOrFalse(answer)) return said('true') && said('false') ? text : `True or false: ${text}`;
  if (options.length !== 2 || (said(' or ') && options.every(said))) return text;
  return `${text} ${options.join(' or ')}?`;
}
