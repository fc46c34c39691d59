import { isPhrase, msg, type Phrase } from '../../../language/words';
import { checkQuestion } from '../../check';
import type { Question } from '../../question';
import type { Meaning } from '../corrections';
import { severalRight, optionMeant } from './right-answer';
import { quote } from '../rows';
import type { Candidate, Columns } from '../table';

// Rows whose kind is named: several, number, order and poll.

/** The options that the answer cell lists, in its order, or why that is in doubt. */
function listed(candidate: Candidate, { places }: Columns, literal: boolean): string[] | Phrase {
  const meanings: Meaning[] = literal ? ['letter'] : ['text', 'letter', 'numberFrom1'];
  const [first, ...others] = meanings
    .map((meaning) => {
      const one = optionMeant(candidate, meaning, places);
      return one === undefined ? severalRight(candidate, meaning, places) : [one];
    })
    .filter(({ length }) => length > 0);
  const shown = quote(candidate.answer);
  if (!first)
    return msg('The answer {answer} does not list options. Give their letters, such as "A, C".', { answer: shown });
  const rival = others.find((other) => other.join() !== first.join());
  return rival
    ? msg(
        'The answer {answer} could mean {option} or {other}. Mark each right option with ✓, or for an order put them in order.',
        { answer: shown, option: quote(first.join(', ')), other: quote(rival.join(', ')) },
      )
    : first;
}

export function ofNamedKind(candidate: Candidate, columns: Columns, literal: boolean): Question | Phrase {
  const { kind, answer, options, marked = [] } = candidate;
  if (kind === 'number' || kind === 'poll' || (kind === 'order' && !answer)) return checkQuestion(candidate);
  const named = answer ? listed(candidate, columns, literal) : options.filter((_, place) => marked.includes(place));
  if (isPhrase(named)) return named;
  if (kind === 'several')
    return checkQuestion({
      ...candidate,
      answer: '',
      rightOptions: options.filter((option) => named.includes(option)),
    });
  if (named.length < options.length)
    return msg('The answer {answer} has to put {count, plural, one {the # item} other {all # items}} in order.', {
      answer: quote(answer),
      count: options.length,
    });
  return checkQuestion({ ...candidate, answer: '', options: named });
}
