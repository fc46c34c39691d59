import { withoutBlanks } from '../../check';
import { scramble } from '../../options';
import type { Question } from '../../question';
import type { Meaning } from '../corrections';
import type { Candidate, Columns } from '../table';
import { optionMeant } from './right-answer';

/** A quote mark that is never closed can put a whole file in one cell. */
const LONGEST_CELL = 2000;

const clipped = (cell = '') => cell.slice(0, LONGEST_CELL);

/** A row with a problem, as far as it was understood. A letter or number that picks no option is left for the host to mark. */
export function draftOf(candidate: Candidate, { places, wrong }: Columns, meaning: Meaning): Question {
  const { text, note, category } = candidate;
  const listed = candidate.options.filter(Boolean);
  const answer = (wrong.length === 0 && optionMeant(candidate, meaning, places)) || candidate.answer;
  // An answer in words that no option has is most likely a missing option.
  const options = [...new Set([...listed, ...(listed.length > 0 && /\p{L}{2}/u.test(answer) ? [answer] : [])])];
  return withoutBlanks({
    ...candidate,
    text: clipped(text),
    answer: clipped(answer),
    options: (wrong.length > 0 ? scramble(text, options) : options).map((option) => clipped(option)),
    note: clipped(note),
    category: clipped(category),
  });
}
