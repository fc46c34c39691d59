import { eitherOf, msg } from '../language/words';
import type { Say } from '../language/translator';
import { isTrueOrFalse } from './options';
import type { Question } from './question';

/** What the operator reads out. A choice of two becomes part of the question, unless it is already. */
export function spoken({ text, answer, options = [] }: Question, say: Say): string {
  const said = (words: string) => text.toLowerCase().includes(words.toLowerCase());
  if (isTrueOrFalse(answer))
    return said('true') && said('false') ? text : say(msg('True or false: {statement}', { statement: text }));
  if (options.length !== 2 || (said(' or ') && options.every(said))) return text;
  return say(msg('{question} {options}?', { question: text, options: eitherOf(options) }));
}
