import { msg } from '../../../../language/words';
import { most, quote } from '../../rows';
import { areCategories, asks, hasQuestionMark, wordCount } from '../../wording';
import type { Entry } from '../entries';
import { sectionsOf } from './answer-key';
import { afterStatement, HABITS, statedAnswer, type Found } from './answers';
import { applyKey } from './apply-key';
import { gather, type Draft } from './drafts';
import { linesOf } from './lines';

// Text as people type it: lines are told apart, gathered into questions, and each is given its answer.

export interface Typed {
  entries: Entry[];
  /** Most questions have options, a labelled answer or a key, so this is no table. */
  labelled: boolean;
  /** Enough of the text was understood to trust the reading. */
  understood: boolean;
}

const NO_ANSWER = msg('No answer was found. Put it on the next line, after "Answer:".');

/** A question, a gap to fill, a claim to judge, or a numbered clue above a few words. */
function plainlyAsks({ text, first, rest }: Draft): boolean {
  const clue = first.kind === 'question' && wordCount(text) > 3 && rest.length === 1 && wordCount(rest[0] ?? '') < 4;
  return clue || asks(text) || /___|[.:] \(?(true|false)\)?$/i.test(text);
}

/** Options or a label, on lines of their own or after the question. */
const isLabelled = ({ answer, options }: Draft, stated: Found | undefined) =>
  answer !== undefined || options.length > 1 || (stated?.answer !== undefined && !stated.options);

/** Long answers and strings of sentences are more likely to be an article than a quiz. */
const isProse = ({ text = '', answer = '' }: Entry) =>
  wordCount(answer) > 12 || (/[.!]$/.test(answer) && /[.!] /.test(`${text} ${answer}`));

/** Whether a habit finds most of the answers. What repeats in brackets, or never changes, is a remark. */
function isUsual(drafts: Draft[], habit: (draft: Draft) => Found | undefined): boolean {
  const pairs = drafts.map(habit).flatMap((one) => (one ? { text: one.text ?? '', answer: one.answer ?? '' } : []));
  const aside =
    most(drafts, ({ text, rest }) => /[)\]]$/.test(rest[0] ?? text)) ||
    pairs.every(({ answer }) => answer === pairs[0]?.answer);
  return pairs.length * 2 > drafts.length && !(aside && areCategories(pairs));
}

export function readTyped(text: string[]): Typed {
  const sections = sectionsOf(linesOf(text)).map(({ lines, key }) => {
    const gathered = gather(lines);
    const spare = key.length > 0 ? applyKey(gathered.drafts, key) : [];
    return { drafts: gathered.drafts, strays: gathered.strays.concat(spare), keyed: key.length > 0 };
  });
  const drafts = sections.flatMap((section) => section.drafts);
  const stated = drafts.map(statedAnswer);
  const open = drafts.filter((_, index) => !stated[index]);
  // Any list has second lines and brackets, so these need questions that plainly ask something.
  const asking = most(drafts, plainlyAsks);
  const habit = asking && open.length * 2 >= drafts.length ? HABITS.find((one) => isUsual(open, one)) : undefined;
  const byHabit = (draft: Draft) =>
    habit?.(draft) ?? (habit && habit !== HABITS[0] ? afterStatement(draft) : undefined);

  const entries = drafts.map((draft, index): Entry => {
    const found = stated[index] ?? byHabit(draft) ?? { text: draft.text, fault: NO_ANSWER };
    const { first, round, note } = draft;
    return { line: first.number, round, note, ...found, fault: draft.fault ?? found.fault };
  });
  // Whatever stands above the first question is its title and instructions.
  const start = drafts[0]?.first.number ?? 0;
  const strays = sections.flatMap((section) => section.strays).filter(({ number }) => number > start);
  const unread = strays.map(({ number, text }) => ({
    line: number,
    text,
    fault: msg('{line} belongs to no question.', { line: quote(text) }),
  }));
  const good = entries.filter(({ fault }) => !fault);
  const labelled =
    sections.some(({ keyed }) => keyed) || most([...drafts.entries()], ([at, draft]) => isLabelled(draft, stated[at]));
  const wordy = !labelled && most(good, isProse);
  const plausible = good.length > 0 || most(drafts, (draft) => hasQuestionMark(draft.text));
  return {
    entries: [...entries, ...unread].sort((a, b) => a.line - b.line),
    labelled: labelled && plausible && strays.length <= drafts.length * 2,
    understood: !wordy && good.length > entries.length - good.length + strays.length / 2 && good.length > strays.length,
  };
}
