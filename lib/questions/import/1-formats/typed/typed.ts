import { most, quote } from '../../rows';
import { asks, hasQuestionMark, wordCount } from '../../wording';
import type { Entry } from '../entries';
import { applyKey, sectionsOf } from './answer-key';
import { afterStatement, HABITS, statedAnswer } from './answers';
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

const NO_ANSWER = 'No answer was found. Put it on the next line, after "Answer:".';

export function readTyped(text: string[]): Typed {
  const sections = sectionsOf(linesOf(text)).map(({ lines, key }) => {
    const gathered = gather(lines);
    if (key.length > 0) applyKey(gathered.drafts, key);
    return { ...gathered, keyed: key.length > 0 };
  });
  const drafts = sections.flatMap((section) => section.drafts);
  const stated = drafts.map(statedAnswer);
  const open = drafts.filter((_, index) => !stated[index]);
  // Any list has second lines and brackets, so these need questions that plainly ask something.
  const asking = most(
    drafts,
    (draft) =>
      asks(draft.text) ||
      (draft.first.kind === 'question' &&
        wordCount(draft.text) > 3 &&
        draft.rest.length === 1 &&
        wordCount(draft.rest[0] ?? '') < 4),
  );
  const habit =
    asking && open.length * 2 >= drafts.length
      ? HABITS.find((one) => most(open, (draft) => one(draft) !== undefined))
      : undefined;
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
    fault: `${quote(text)} belongs to no question.`,
  }));
  const good = entries.filter(({ fault }) => !fault);
  const isSure = (index: number) =>
    drafts[index]?.answer !== undefined ||
    (drafts[index]?.options.length ?? 0) > 1 ||
    (stated[index]?.answer !== undefined && !stated[index].options);
  const labelled = sections.some(({ keyed }) => keyed) || most([...drafts.keys()], isSure);
  const wordy =
    !labelled &&
    most(
      good,
      ({ text = '', answer = '' }) =>
        wordCount(answer) > 12 || (/[.!]$/.test(answer) && /[.!] /.test(`${text} ${answer}`)),
    );
  const plausible = good.length > 0 || most(drafts, (draft) => hasQuestionMark(draft.text));
  return {
    entries: [...entries, ...unread].sort((a, b) => a.line - b.line),
    labelled: labelled && plausible && strays.length <= drafts.length * 2,
    understood: !wordy && good.length > entries.length - good.length + strays.length / 2 && good.length > strays.length,
  };
}
