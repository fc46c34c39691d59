import { isTrueOrFalse } from './options';
import type { Question } from './question';

/** What the operator reads out. A choice of two becomes part of the question, unless it is already. */
export function spoken({ text, answer, options = [] }: Question): string {
  const said = (words: string) => text.toLowerCase().includes(words.toLowerCase());
  if (isTrueOrFalse(answer)) return said('true') && said('false') ? text : `True or false: ${text}`;
  if (options.length !== 2 || (said(' or ') && options.every(said))) return text;
  return `${text} ${options.join(' or ')}?`;
}
