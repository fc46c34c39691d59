import { isCatchAll, placesNamed } from '../../../questions/options';
import type { Question } from '../../../questions/question';

// Quick-fire questions are read aloud, with no options on any screen.

const ASKS = /\b(what|which|who|whom|whose|where|when|how)\b.*\?|^name\b/i;

const LEANS_ON_OPTIONS = [
  /\b(these|those|following|below|above|listed|options?|choices?|here)\b/i,
  /\b(not|never|cannot|except|odd one|true|false|correct|incorrect|closest|best describes)\b|n['’]t\b/i,
  // With no noun after it, "which" has only the options to choose from.
  /\bwhich (one|of|is|are|was|were|has|have|had|does|do|did|can|came|comes|happened)\b/i,
  /\b(is|was|are|were) (an? [\p{L} -]+|one of .*)\?$/iu,
  /\b(spel(led|t|ling)|(in)?correctly|rhymes?|belongs?|example|also)\b/i,
  // A comparison that names no field is among the options.
  /\b(more|less|fewer|than|(bigg|larg|small|long|short|tall|high|low|old|young|fast|slow|heavi|clos|near|earli|lat)er)\b/i,
  /\b(first|last|most|least|\w{2,}est)( \w+)?\?$|\b(is|was|are|were) \w+er\?$/i,
  // Many things "can fly" or are "in Africa". It takes "the", a name for it or a title to single one out.
  /\b(which|what) (?!(is|was|are|were|colou?r|year) )(\S+ ){1,3}(is|are|was|were|can|has|have) (?!the |known |called |named |nicknamed )/i,
  /^(which|what (?!(is|was|are|were|do|does|did|colou?r|year) ))(?!.*(\bthe\b|["“]))/i,
];

/** It goes by English wording, and says no when in doubt: a question held back costs less than an unfair one. */
export function standsAlone({ text, answer, options = [] }: Question): boolean {
  if (isCatchAll(answer) || placesNamed(answer, options).length > 0) return false;
  return ASKS.test(text) && !LEANS_ON_OPTIONS.some((pattern) => pattern.test(text));
}
