import { inDigits } from './number-words';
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

/** After these, "A" is a key or a blood group. */
const NAMES_A = /^(major|minor|flat|sharp|positive|negative)$/;

function withoutArticle(tokens: string[]): string[] {
  const [first = '', next = ''] = tokens;
  const article = first === 'a' ? isWord(next) && !NAMES_A.test(next) : /^(the|an)$/.test(first) && next !== '';
  return article ? tokens.slice(1) : tokens;
}

/** Spacing counts only between numbers: 3-1 is not 31. */
const joined = (tokens: string[]) =>
  tokens.map((token, at) => (isNumber(token) && isNumber(tokens[at - 1]) ? ` ${token}` : token)).join('');

export function formOf(answer: string): Form {
  const typed = tokensOf(answer);
  const tokens = inDigits(withoutArticle(typed));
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
