import { most, SAMPLE_ROWS } from './rows';
import type { Candidate } from './table';

const SIGN = String.raw`[✓✔☑✅]\ufe0f?|[([](?:(?:correct|right)(?: answer)?|answer)[)\]]|(?<= )(?:<?-+|[←–—]) ?correct(?: answer)?`;
const around = (mark: string) => new RegExp(`^(?:${mark}) ?|(?:${mark})$`, 'giu');
const PLAIN_MARK = around(SIGN);
const ANY_MARK = around(String.raw`${SIGN}|\*{1,3}|\[x\]`);
/** Much quicker, and rules out nearly every option. */
const MAY_BE_MARKED = /[*([✓✔☑✅]|correct/i;
const CROSS = around(String.raw`[❌✗✘]|[([](?:incorrect|wrong)[)\]]`);

/** An option that is nothing but a mark, such as "*", is meant as it stands. */
const bare = (option: string, mark: RegExp) => option.replace(mark, '').trim() || option;

export const unmarked = (option: string): string => bare(option, ANY_MARK);

/** Without Markdown's bold and italics. The stars in "2*3*4" and "M*A*S*H" stay, and so do gaps such as "___". */
export const unstressed = (text: string): string =>
  text
    .replace(/(?<=^|[ (]|(?:^|\s)\*\*)\*(?=\p{L})([^*]{2,})(?<=\S)\*(?=$|[ ?.,:)]|\*\*)/gu, '$1')
    .replace(/\*\*(?=\S)([^*]+)\*\*/g, '$1')
    .replace(/^_(\p{L}[^_]* [^_]*)_$/u, '$1')
    .trim();

const hasMark = (option: string, mark = ANY_MARK): boolean => bare(option, mark) !== option;

export const hasOneMark = (options: string[]): boolean => options.filter((option) => hasMark(option)).length === 1;

/** A cross on every option but one would give the answer away. */
function uncrossed(candidate: Candidate): Candidate {
  const { options } = candidate;
  const crossed = options.length > 1 && options.filter((one) => hasMark(one, CROSS)).length === options.length - 1;
  return crossed ? { ...candidate, options: options.map((option) => bare(option, CROSS)) } : candidate;
}

/** Takes the marks off options such as "*Lima" and "Nile (correct)", and notes which had them. */
export function takeMarks(given: Candidate[]): Candidate[] {
  const candidates = given.map(uncrossed);
  const listed = candidates.filter(({ kind, options }) => !kind && options.length > 0);
  // In a row or two, a star is more likely to belong to "*NSYNC" or "Sagittarius A*".
  const usual = most(listed.slice(0, SAMPLE_ROWS), ({ options }) => hasOneMark(options)) ? ANY_MARK : PLAIN_MARK;
  return candidates.map((candidate) => {
    const mark = candidate.kind === 'several' && !candidate.answer ? ANY_MARK : usual;
    if (!candidate.options.some((option) => MAY_BE_MARKED.test(option) && hasMark(option, mark))) return candidate;
    const marked = candidate.options.flatMap((option, place) => (hasMark(option, mark) ? [place] : []));
    const options = candidate.options.map((option) => bare(option, mark));
    return { ...candidate, answer: bare(candidate.answer, mark), options, marked };
  });
}
