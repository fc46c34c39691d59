import { isPhrase, msg, type Phrase } from '../../../language/words';
import { findAnswerFlaw, findFlaw, withoutBlanks } from '../../check';
import { placesNamed, scramble } from '../../options';
import type { Question } from '../../question';
import type { Corrections, Meaning } from '../corrections';
import { quote } from '../rows';
import type { Candidate, Columns } from '../table';
import { rightAnswer, severalRight } from './right-answer';

export const severalAreRight = (answers: string[]): Phrase =>
  msg('There are several right answers ({answers}), and a game needs one.', { answers: answers.map(quote).join(', ') });

/** A mark stands in for a missing answer, and must agree with one that is given. */
export function toQuestion(
  candidate: Candidate,
  columns: Columns,
  meaning: Meaning,
  corrections: Corrections,
): Question | Phrase {
  const marked = candidate.marked?.map((place) => candidate.options[place] ?? '') ?? [];
  const [mark] = marked;
  if (marked.length > 1)
    return msg('Several options are marked as right ({options}). Keep one mark.', {
      options: marked.map(quote).join(', '),
    });
  if (mark === undefined && columns.answer < 0) return msg('No option is marked as right. Put * before the right one.');
  if (mark !== undefined && !candidate.answer)
    return toQuestion({ ...candidate, answer: mark }, columns, 'text', corrections);
  const result = findFlaw(candidate) ?? withAnswer(candidate, columns, meaning, corrections);
  if (isPhrase(result) || mark === undefined || mark === result.answer) return result;
  return msg('The option {option} is marked as right, but the answer column gives {answer}.', {
    option: quote(mark),
    answer: quote(result.answer),
  });
}

function withAnswer(
  candidate: Candidate,
  columns: Columns,
  meaning: Meaning,
  corrections: Corrections,
): Question | Phrase {
  const { text, options } = candidate;
  const finish = (change: Partial<Question>) => {
    const question = withoutBlanks({ ...candidate, ...change });
    return findAnswerFlaw(question) ?? question;
  };
  const namesLetters = () => options.some((option) => placesNamed(option, options).length > 0);
  if (columns.wrong.length > 0) {
    if (namesLetters())
      return msg('An option names others by letter, but these options have no order. Write it out in full.');
    return finish({ options: scramble(text, options) });
  }

  const right = rightAnswer(candidate, meaning, columns.places);
  if (!isPhrase(right)) return finish(right);
  const [answer, ...others] = severalRight(candidate, meaning, columns.places);
  if (answer === undefined) return right;
  const rest = options.filter((option) => !others.includes(option));
  if (corrections.severalRight !== 'keepFirst' || namesLetters()) {
    return severalAreRight([answer, ...others]);
  }
  // eslint-disable-next-line showcaller/prose -- it becomes part of the file’s questions, which are not translated
  const note = `${candidate.note ?? ''} Also right: ${others.join(', ')}.`.trim();
  const kept = { ...candidate, answer, note, options: rest.length > 1 ? rest : [] };
  return findFlaw(kept) ?? finish(kept);
}
