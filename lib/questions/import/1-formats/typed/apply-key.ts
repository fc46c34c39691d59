import { msg } from '../../../../language/words';
import { fold } from '../../rows';
import { isNumbered } from './answer-key';
import type { Draft } from './drafts';
import type { Line } from './lines';

// Giving each question its answer from a list.

type Listed = Line & { round?: string };

/** Runs of rising numbers. Each round may start again from 1. */
function runsOf<T>(items: T[], numberOf: (item: T) => number): T[][] {
  const runs: T[][] = [];
  let last = Infinity;
  for (const item of items) {
    if (numberOf(item) <= last) runs.push([]);
    runs.at(-1)?.push(item);
    last = numberOf(item);
  }
  return runs;
}

function give(draft: Draft, { text }: Line): void {
  const asked = draft.text.replace(/[.:]$/, '');
  const answer = text.startsWith(asked) ? text.slice(asked.length).replace(/^\.? ?[:–—-]? /, '') : text;
  if (draft.answer && fold(draft.answer) !== fold(answer))
    draft.fault ??= msg('The list of answers gives another answer.');
  draft.answer = answer;
}

/** The numbered answers, each made whole and under its heading, and the lines among them that are neither. */
function numberedIn(key: Line[], drafts: Draft[]): { numbered: Listed[]; spare: Line[] } {
  const [numbered, spare]: [Listed[], Line[]] = [[], []];
  const [rounds, questions] = [new Set(drafts.map(({ round }) => round)), new Set(drafts.map(({ text }) => text))];
  let round: string | undefined;
  for (const [at, line] of key.entries()) {
    const [last, next] = [numbered.at(-1), key[at + 1]];
    const isPlain = line.kind === 'plain' && !line.afterBlank && !rounds.has(line.text);
    const awaited = last && questions.has(last.text) && (line.kind === 'plain' || line.kind === 'answer');
    if (isNumbered(line)) numbered.push({ ...line, round });
    else if (last && (awaited || (isPlain && /^\p{Ll}/u.test(line.text)))) last.text += ` ${line.text}`;
    else if (last && isPlain && Number(next?.label) > Number(last.label)) spare.push(line);
    else round = line.text;
  }
  return { numbered, spare };
}

/** The rounds' answers may be listed in another order than the rounds. */
function inOrderOf(asked: Draft[][], given: Listed[][]): Listed[][] {
  const byRound = new Map(given.map((run) => [fold(run[0]?.round ?? ''), run]));
  const matched = asked.map(([first]) => (first?.round ? byRound.get(fold(first.round)) : undefined));
  const found = matched.filter((run) => run !== undefined);
  return new Set(found).size === given.length ? found : given;
}

/** By their numbers. A list in two columns has "1. Lima 6. Nile" on one line. */
function byLabel(answers: Line[], wanted: Set<number>): Map<number, Line> {
  const found = new Map(answers.map((line) => [Number(line.label), line]));
  for (const [label, line] of found) {
    const other = [...line.text.matchAll(/ (\d+)[.)] /g)].find(
      ([, number]) => wanted.has(Number(number)) && !found.has(Number(number)),
    );
    if (!other) continue;
    found.set(label, { ...line, text: line.text.slice(0, other.index) });
    found.set(Number(other[1]), { ...line, text: line.text.slice(other.index + other[0].length) });
  }
  return found;
}

/**
 * By number where both have numbers, and otherwise by place, provided that there are as many of each. Returns the
 * answers that are left over, which can mean that the questions were numbered afresh.
 */
export function applyKey(drafts: Draft[], key: Line[]): Line[] {
  const { numbered, spare } = numberedIn(key, drafts);
  const listed = numbered.length > 0 ? numbered : key.filter(({ kind }) => kind !== 'key' && kind !== 'heading');
  const withNumbers = drafts.filter(({ first }) => first.label);
  const byNumber = numbered.length > 0 && withNumbers.length > 0;
  const asked = byNumber ? runsOf(withNumbers, ({ first }) => Number(first.label)) : [drafts];
  const given = byNumber ? runsOf(listed, ({ label }) => Number(label)) : [listed];
  if (asked.length !== given.length || (!byNumber && drafts.length !== listed.length)) {
    const fault = msg(
      'The {answers, plural, one {# answer that is listed does} other {# answers that are listed do}} not line up with the {questions, plural, one {# question} other {# questions}}. Number both alike.',
      { answers: listed.length, questions: drafts.length },
    );
    for (const draft of drafts) draft.fault ??= fault;
    return [];
  }
  const ordered = inOrderOf(asked, given);
  for (const [index, run] of asked.entries()) {
    const answers = ordered[index] ?? [];
    const numbers = run.map(({ first }, place) => (byNumber ? Number(first.label) : place));
    const wanted = new Set(numbers);
    const found = byNumber ? byLabel(answers, wanted) : new Map(answers.entries());
    for (const [place, draft] of run.entries()) {
      const line = found.get(numbers[place] ?? NaN);
      if (line) give(draft, line);
    }
    for (const [number, line] of found) if (!wanted.has(number)) spare.push(line);
  }
  // A tie-breaker has a name in place of a number.
  const named = drafts.filter(({ first }) => first.kind === 'question' && !first.label);
  const forNamed = key.filter(({ kind, label }) => kind === 'question' && !label);
  if (byNumber && named.length === forNamed.length)
    for (const [at, line] of forNamed.entries()) if (named[at]) give(named[at], line);
  return spare;
}
