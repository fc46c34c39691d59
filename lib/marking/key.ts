import { ENGLISH, type Lexicon } from './lexicon';
import { inDigits, numberAt } from './number-words';
import { isNumber, isWord, tokensOf } from './tokens';

// When two answers are the same answer.

/** An answer as it is compared. */
export interface Form {
  /** Without a leading article, and with numbers in digits. */
  tokens: string[];
  /** Answers that share it are one group. */
  key: string;
  /** With its article and number words, so that "TheBeatles" can still equal "The Beatles". */
  literal: string;
}

function withoutArticle(tokens: string[], lexicon: Lexicon): string[] {
  const [first = '', next = ''] = tokens;
  if (!lexicon.articles.has(first) || next === '') return tokens;
  // As in "A major", "O+" and "la mineur".
  const couldBeName = first.length === 1 || !ENGLISH.articles.has(first);
  const isName = (couldBeName && lexicon.letterNames.has(next)) || (first.length === 1 && !isWord(next));
  // As in "ein und zwanzig".
  const counts = (numberAt(tokens, 0, lexicon)?.end ?? 0) > 1;
  return isName || counts ? tokens : tokens.slice(1);
}

/** "Tom und Jerry" is "Tom & Jerry". */
const withAnd = (tokens: string[], { and }: Lexicon) =>
  tokens.map((token, at) => (and.has(token) && at > 0 && at < tokens.length - 1 ? 'and' : token));

/** Spacing counts only between numbers: 3-1 is not 31. */
const joined = (tokens: string[]) =>
  tokens.map((token, at) => (isNumber(token) && isNumber(tokens[at - 1]) ? ` ${token}` : token)).join('');

export function formOf(answer: string, lexicon: Lexicon): Form {
  const typed = tokensOf(answer, lexicon);
  const tokens = withAnd(inDigits(withoutArticle(typed, lexicon), lexicon), lexicon);
  // An answer such as "?" is all punctuation.
  const bare = answer.replace(/\s/g, '');
  return { tokens, key: joined(tokens) || bare, literal: joined(typed) || bare };
}

/**
 * "Aubergine (eggplant)" is either word, and "(Sir) Isaac Newton" is the name with or without its title. Brackets that
 * touch a word, as in "f(x)", are part of the answer.
 */
export function spellingsOf(answer: string): string[] {
  const outside = answer.replace(/(^|\s)\([^()]+\)(?=\s|$)/g, '').trim();
  if (outside === answer || !outside) return [answer];
  const inside = /\s\((?:(?:or|also|accept|aka)\s+)?([^()]+)\)$/i.exec(answer)?.[1];
  // A year, a unit or a remark such as "not Sydney" only explains the answer.
  const explains = !inside || /^(not|no|but|in|of|from)\s/i.test(inside) || /\d/.test(inside) !== /\d/.test(outside);
  return explains ? [answer, outside] : [answer, outside, inside];
}
