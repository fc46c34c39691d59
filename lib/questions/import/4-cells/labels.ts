import { labelledOptions } from '../option-lists';
import { fold, most, placeOfLetter } from '../rows';
import type { Candidate } from '../table';

const LABEL = /^(?:[([]?([a-z]|\d)[)\]] ?|([a-z]|\d)(?:[.:]| [-–]) )(.+)$/i;

/** "Mars" for "B) Mars", provided that B is its place. */
function unlabelled(option: string, place: number): string | undefined {
  const [, bracketed, dotted, rest] = LABEL.exec(option) ?? [];
  const label = bracketed ?? dotted ?? '';
  return (/\d/.test(label) ? Number(label) - 1 : placeOfLetter(label)) === place ? rest : undefined;
}

const isLabelled = ({ options }: Candidate) => options.length > 1 && options.every(unlabelled);

/** "A. A. Milne" and "C. S. Lewis" may stand in those places by chance. */
const hasInitials = ({ options }: Candidate) => options.some((option) => /^\p{Lu}\. \p{Lu}\./u.test(option));

/** The screens put their own letters on options, and an answer may come as "B) Mars". */
export function dropLabels(candidates: Candidate[]): Candidate[] {
  const telling = candidates.filter((candidate) => candidate.options.length > 0 && !hasInitials(candidate));
  const usual = most(telling, isLabelled);
  return candidates.map((candidate) => {
    // In a single row, "A. Lincoln" and "B. Franklin" are more likely to be names.
    const drop = isLabelled(candidate) && (usual || /^\(?.\)/.test(candidate.options[0] ?? ''));
    if (!drop && !LABEL.test(candidate.answer)) return candidate;
    const options = drop
      ? candidate.options.map((option, place) => unlabelled(option, place) ?? option)
      : candidate.options;
    const whole = options.some((option) => fold(option) === fold(candidate.answer));
    const meant = options.find((option, place) => fold(unlabelled(candidate.answer, place) ?? '') === fold(option));
    return { ...candidate, options, answer: (!whole && meant) || candidate.answer };
  });
}

const RUNNING_NUMBER = /^(?:q(?:uestion)? ?\d{1,5}[.):]?|\d{1,5}[.)])(?: |(?<!\d)(?=\p{L}))/iu;

/** A show asks them in another order. In a row or two, the number belongs to the question, as in "1. FC Köln". */
export function dropRunningNumbers(candidates: Candidate[]): Candidate[] {
  if (candidates.length < 2 || !most(candidates, ({ text }) => RUNNING_NUMBER.test(text))) return candidates;
  return candidates.map((candidate) => ({ ...candidate, text: candidate.text.replace(RUNNING_NUMBER, '') }));
}

/** "Which? a) Heron b) Emu" beside the answer "b", "b) Emu" or "Emu" has its options in the question's cell. */
export function takeOptionsFromText(candidate: Candidate): Candidate {
  const letter = /^\(?([a-h])[).]?$/i.exec(candidate.answer)?.[1];
  const found = candidate.options.length === 0 ? labelledOptions(candidate.text) : undefined;
  const isNamed = (option: string, place: number) =>
    letter
      ? place === placeOfLetter(letter)
      : fold(unlabelled(candidate.answer, place) ?? candidate.answer) === fold(option);
  const answer = found?.options.find(isNamed);
  return found?.before && answer ? { ...candidate, text: found.before, options: found.options, answer } : candidate;
}
