import type { Entry } from './entries';
import { fold, most, placeOfLetter } from './rows';

const LABEL = /^(?:[([]?([a-z]|\d)[)\]] ?|([a-z]|\d)(?:[.:]| [-–]) )(.+)$/i;

/** "Mars" for "B) Mars", provided that B is its place. */
function unlabelled(option: string, place: number): string | undefined {
  const [, bracketed, dotted, rest] = LABEL.exec(option) ?? [];
  const label = bracketed ?? dotted ?? '';
  return (/\d/.test(label) ? Number(label) - 1 : placeOfLetter(label)) === place ? rest : undefined;
}

const isLabelled = ({ options }: Entry) => options.length > 1 && options.every(unlabelled);

/** "A. A. Milne" and "C. S. Lewis" may stand in those places by chance. */
const hasInitials = ({ options }: Entry) => options.some((option) => /^\p{Lu}\. \p{Lu}\./u.test(option));

/** The screens put their own letters on options, and an answer may come as "B) Mars". */
export function dropLabels(entries: Entry[]): Entry[] {
  const telling = entries.filter((entry) => entry.options.length > 0 && !hasInitials(entry));
  const usual = most(telling, isLabelled);
  return entries.map((entry) => {
    // In a single row, "A. Lincoln" and "B. Franklin" are more likely to be names.
    const drop = isLabelled(entry) && (usual || /^\(?.\)/.test(entry.options[0] ?? ''));
    if (!drop && !LABEL.test(entry.answer)) return entry;
    const options = drop ? entry.options.map((option, place) => unlabelled(option, place) ?? option) : entry.options;
    const whole = options.some((option) => fold(option) === fold(entry.answer));
    const meant = options.find((option, place) => fold(unlabelled(entry.answer, place) ?? '') === fold(option));
    return { ...entry, options, answer: (!whole && meant) || entry.answer };
  });
}

const RUNNING_NUMBER = /^(?:q(?:uestion)? ?\d{1,5}[.):]?|\d{1,5}[.)])(?: |(?<!\d)(?=\p{L}))/iu;

/** A show asks them in another order. In a row or two, the number belongs to the question, as in "1. FC Köln". */
export function dropRunningNumbers(entries: Entry[]): Entry[] {
  if (entries.length < 2 || !most(entries, ({ text }) => RUNNING_NUMBER.test(text))) return entries;
  return entries.map((entry) => ({ ...entry, text: entry.text.replace(RUNNING_NUMBER, '') }));
}
