import { fold, tidy } from './rows';

// What a piece of text looks like, wherever in a file it stands.

const MARK = /[?？؟]/;
const OPENER =
  /^(what|which|who|whose|(where|when) (is|are|was|were|do|does|did)|why|how|name|define|describe|explain|give|list|state|say|spell|translate|complete|identify|find)\b/i;

export const wordCount = (text: string): number => (text ? text.split(' ').length : 0);

export const hasQuestionMark = (text: string): boolean => MARK.test(text);

export const endsAsQuestion = (text: string): boolean => /[?？؟]["'”’»)]?$/.test(text);

/** A question, or an order such as "Name a fish". */
export const asks = (text: string): boolean => MARK.test(text) || OPENER.test(text);

export const isSum = (text: string): boolean => /^\s*[\d.]+( ?[-+×x*/÷] ?[\d.]+)+\s*$/.test(text);

export function looksLikeQuestion(cell: string | undefined): boolean {
  const text = tidy(cell);
  return MARK.test(text) || text.split(' ', 4).length === 4;
}

const TRUTH = /^(true|false|t|f|yes|no|fact|fiction|myth|real|fake)\W?$/;

/** Whether what stands beside some open questions repeats as categories, difficulties and points do, and answers do not. */
export function areCategories(pairs: { text: string; answer: string }[]): boolean {
  const open = new Map(
    pairs.filter(({ text }) => OPENER.test(text)).map(({ text, answer }) => [fold(text), fold(answer)]),
  );
  const given = [...open].filter(([text, answer]) => answer && !TRUTH.test(answer) && !text.includes(answer));
  const answers = given.map(([, answer]) => answer);
  if (answers.length < 3 || answers.length * 2 <= pairs.length) return false;
  const kinds = new Set(answers).size;
  // Sums have few answers between them, and so has a round of "Which continent…".
  const themed = new Set(given.map(([text]) => text.split(' ', 2).join())).size === 1;
  if (themed || answers.every((answer) => /^\d+$/.test(answer))) return kinds === 1;
  return kinds * 2 <= answers.length || answers.every((answer) => /^(easy|medium|hard)$/.test(answer));
}

export const ROUND = '(?:rounds?|runde|ronde|ronda|rodada|manche)';
const COUNT = String.raw`(?:\d{1,2}|[ivx]{1,4}|one|two|three|four|five|six|seven|eight|nine|ten)`;
const NUMBERED_ROUND = new RegExp(
  `^(?:${ROUND}|section|part) ${COUNT}(?:[:.]?$|( ?[:.–—-] ?[^?]+$| \\([^?]+\\)$))`,
  'i',
);
const NAMED_ROUND = /^(?:[^\s?]+ ){1,3}round(?: \d{1,2})?(?::?$|(?::| [–—-]) [^?]+$| \([^?]+\)$)/i;
const TITLED_ROUND = /^(Round|ROUND) \d{1,2} \p{Lu}[^?]{0,40}$/u;
const COLUMN_WORD = /^(questions?|answers?|points?|scores?|\d+ (points?|pts|marks?)( each)?):?$/i;
const TOTAL =
  /^((sub|grand|round( \d+)?) ?)?totals?( (score|points))?( (for|of|after) (this |the )?round)?( \d+)?( out of)?[\d\s/:=_]*$/i;

/** The title in a row such as "Round 2, Music", "Picture round" or "Round 5 - Film, Answers". */
export function roundHeading(cells: string[]): string | undefined {
  const filled = cells.filter((cell) => cell.trim());
  if (filled.length > 5) return undefined;
  const [first = '', second, third] = filled.map(tidy).filter((cell) => !COLUMN_WORD.test(cell));
  if (third) return undefined;
  const numbered = NUMBERED_ROUND.exec(first);
  // "Round 1: Name a fish" beside an answer is a question.
  if (second)
    return numbered && !numbered[1] && !MARK.test(second) ? `${first.replace(/[:.]$/, '')}: ${second}` : undefined;
  return numbered || TITLED_ROUND.test(first) || (NAMED_ROUND.test(first) && !asks(first))
    ? first.replace(/:$/, '')
    : undefined;
}

/** The row under a round that adds up its points. */
export function isTotal(cells: string[]): boolean {
  const words = cells.filter((cell) => /\p{L}/u.test(cell));
  return words.length === 1 && TOTAL.test(tidy(words[0]));
}
