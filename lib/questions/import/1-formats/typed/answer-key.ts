import { most } from '../../rows';
import { asks, endsAsQuestion, hasQuestionMark, wordCount } from '../../wording';
import type { Line } from './lines';

// Answers that are listed apart, after a round or at the end.

export interface Section {
  lines: Line[];
  key: Line[];
}

export const isNumbered = ({ kind, label }: Line) => kind === 'question' && label !== undefined;

/** "1. B 2. A 3. C" on one line. The numbers have to run on, so that a number in an answer is left alone. */
function spread(line: Line): Line[] {
  const opening =
    line.kind === 'answer' || line.kind === 'plain'
      ? /^(\d+)(?: ?[.):=–-] ?| ?(?=[a-h]\b))(.*)/i.exec(line.text)
      : null;
  let [label, text] = opening ? [opening[1], opening[2] ?? ''] : [line.label, line.text];
  if (!opening && !isNumbered(line)) return [line];
  const items: Line[] = [];
  for (;;) {
    const following = String(Number(label) + 1);
    const found = new RegExp(`[,;|]? Q?${following}(?:[.:=-](?!\\d)|\\)| - | ?(?=[a-h](?:[,;]| \\d|$))) ?`, 'i').exec(
      text,
    );
    items.push({ ...line, kind: 'question', label, text: text.slice(0, found?.index) });
    if (!found) return items;
    [label, text] = [following, text.slice(found.index + found[0].length)];
  }
}

/** With no heading, a key shows itself by starting the numbers again with lines that ask nothing. */
function unheadedKeyAt(lines: Line[]): number {
  const at = lines.findLastIndex((line) => isNumbered(line) && line.label === '1');
  const [asked, listed] = [lines.slice(0, Math.max(at, 0)).filter(isNumbered), lines.slice(at)];
  const fits = asked.length > 1 && asked.length === listed.flatMap(spread).length && listed.every(isNumbered);
  const answered = lines.some(({ kind }) => kind === 'answer');
  const nextRound =
    lines[at - 1]?.kind === 'heading' ||
    listed.some(({ text }) => hasQuestionMark(text) || (asks(text) && wordCount(text) > 2));
  const brief = most(listed.flatMap(spread), ({ text }) => wordCount(text) < 5);
  return fits && brief && !answered && !nextRound && most(asked, ({ text }) => hasQuestionMark(text)) ? at : -1;
}

/** Under one question, "Answer" on a line of its own is that question's label. */
const headsKey = (line: Line, next: Line | undefined, asked: number) =>
  line.kind === 'key'
    ? asked > 1 || (asked === 1 && next !== undefined && isNumbered(next))
    : line.kind === 'answer' && asked > 1 && spread(line).length > 1;

export function sectionsOf(lines: Line[]): Section[] {
  let section: Section = { lines: [], key: [] };
  const sections = [section];
  let [inKey, asked] = [false, 0];
  // A key may repeat each question before its answer.
  const seen = new Set<string>();
  // The numbers of the questions that the key has yet to reach, since a title such as "Who Are You?" can be an answer.
  let [numbers, reached] = [[] as (string | undefined)[], 0];
  const isAwaited = (line: Line, before?: Line) =>
    isNumbered(line) && line.label === numbers[reached] && endsAsQuestion(line.text) && before?.kind !== 'plain';
  const questionIn = ({ text }: Line) => text.slice(0, text.search(/[?？؟]/) + 1);
  const isNew = (line?: Line) => line !== undefined && hasQuestionMark(line.text) && !seen.has(questionIn(line));
  for (const [at, line] of lines.entries()) {
    const asking = (line.kind === 'question' && line.text !== '') || hasQuestionMark(line.text);
    const next = lines[at + 1];
    if (
      inKey &&
      !isAwaited(line, lines[at - 1]) &&
      (isNew(line) || (!isNumbered(line) && line.afterBlank && isNew(next)) || (line.kind === 'heading' && isNew(next)))
    ) {
      sections.push((section = { lines: [], key: [] }));
      [inKey, asked, numbers, reached] = [false, 0, [], 0];
    }
    inKey ||= headsKey(line, next, asked);
    const items = inKey ? spread(line) : [];
    reached += items.filter(isNumbered).length;
    if (!inKey && isNumbered(line)) numbers.push(line.label);
    if (inKey) section.key.push(...items);
    else if (line.kind !== 'key' || asked > 0) section.lines.push(line);
    if (!inKey) seen.add(questionIn(line));
    if (asking) asked++;
    else if (line.kind === 'answer' || line.kind === 'key') asked = 0;
  }
  const at = sections.length === 1 && section.key.length === 0 ? unheadedKeyAt(section.lines) : -1;
  if (at > 0) {
    section.key = section.lines.splice(at).flatMap(spread);
    // Its heading, in a language that we do not know.
    if (section.lines.at(-1)?.kind === 'plain' && !hasQuestionMark(section.lines.at(-1)?.text ?? ''))
      section.lines.pop();
  }
  return sections;
}
