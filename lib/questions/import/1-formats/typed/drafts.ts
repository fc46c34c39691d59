import { msg, type Phrase } from '../../../../language/words';
import { asks, endsAsQuestion, hasQuestionMark, wordCount } from '../../wording';
import { labelledOptions } from '../../option-lists';
import { letterFor, most } from '../../rows';
import type { Line } from './lines';

/** A question's lines, gathered but not yet understood. */
export interface Draft {
  first: Line;
  text: string;
  round?: string;
  options: string[];
  /** How the options are labelled. */
  labels?: 'letters' | 'numbers' | 'bullets';
  /** Several share a line. */
  inRows?: boolean;
  /** Lines with no label, under the question. */
  rest: string[];
  answer?: string;
  note?: string;
  fault?: Phrase;
}

export interface Gathered {
  drafts: Draft[];
  /** Lines that belong to no question. */
  strays: Line[];
}

const CATEGORY = /^(?:category|topic) ?: ?(.+)/i;

const isWhole = (text: string) => hasQuestionMark(text) || /[.:!…_]["”)]?$/.test(text);
const hasBegunAnswers = ({ options, rest, answer }: Draft) => options.length + rest.length > 0 || answer !== undefined;
const opensAnswers = (line?: Line) =>
  line?.kind === 'answer' || (line?.kind === 'option' && (line.label ?? 'a') === 'a');

/** "1)" and "2)" under a question that is not numbered in that way. */
function isNumberedOption(line: Line, next: Line | undefined, draft: Draft): boolean {
  const { first, options, labels, answer } = draft;
  if (Number(line.label) !== options.length + 1 || answer !== undefined || hasQuestionMark(line.text)) return false;
  if (line.style === first.style || /\p{L}/u.test(line.style ?? '')) return false;
  return labels === 'numbers' || (options.length === 0 && next?.style === line.style && next?.label === '2');
}

function addOption(draft: Draft, { label, style, text }: Line): void {
  // What stood between the question and its options was more of the question.
  draft.text = [draft.text, ...draft.rest.splice(0)].join(' ');
  if (label && /\D/.test(label) && label.toUpperCase() !== letterFor(draft.options.length))
    draft.fault ??= msg('Option {letter} stands where {expected} should be.', {
      letter: label.toUpperCase(),
      expected: letterFor(draft.options.length),
    });
  draft.labels = style === 'bullet' ? 'bullets' : /\d/.test(label ?? '') ? 'numbers' : 'letters';
  const shared = !label && style !== 'bullet' && labelledOptions(text);
  draft.inRows ||= Boolean(shared);
  // Only in rows of options: elsewhere "B. Arthur C. Clarke" is one.
  const neighbour = new RegExp(` [([]?${letterFor(draft.options.length + 1)}[.)\\]:] `, 'i');
  draft.options.push(...(shared ? shared.options : draft.inRows ? text.split(neighbour) : [text]));
  const [first = '', second = ''] = draft.options;
  if (/ \(?c[.)] /i.test(first) && / \(?d[.)] /i.test(second))
    draft.fault ??= msg('The options are in columns. Put each on a line of its own.');
}

/** Whether a line with no label starts a question, rather than carrying one on or answering it. */
function starts(line: Line, next: Line | undefined, draft: Draft | undefined, labelled: boolean): boolean {
  if (draft && (!draft.text || draft.answer === '')) return false;
  if (draft && !hasBegunAnswers(draft) && !line.afterBlank) {
    if (!isWhole(draft.text) || draft.first.kind === 'question') return false;
    return hasQuestionMark(line.text) && hasQuestionMark(draft.text);
  }
  if (hasQuestionMark(line.text)) return true;
  const closed =
    !draft || line.afterBlank || draft.answer !== undefined || (draft.options.length > 0 && next?.kind !== 'answer');
  if (
    closed &&
    (opensAnswers(next) || (draft?.labels === 'numbers' && next?.label === '1' && !hasQuestionMark(next.text)))
  )
    return true;
  if (!labelled && draft?.rest.length === 1 && asks(line.text) && wordCount(line.text) > 3) return true;
  // A statement, with its answer or the rest of it on the next line.
  return (
    closed &&
    !labelled &&
    next?.kind === 'plain' &&
    !next.afterBlank &&
    wordCount(line.text) > 3 &&
    (!hasQuestionMark(next.text) || !isWhole(line.text))
  );
}

export function gather(lines: Line[]): Gathered {
  const gathered: Gathered = { drafts: [], strays: [] };
  const asking = lines.filter(({ text }) => hasQuestionMark(text));
  const labelled =
    asking.length === 0
      ? lines.some(({ kind }) => kind === 'question')
      : most(asking, ({ kind }) => kind === 'question');
  let draft: Draft | undefined;
  let round: string | undefined;
  const open = (first: Line) =>
    gathered.drafts.push((draft = { first, text: first.text, round, options: [], rest: [] }));

  for (const [at, line] of lines.entries()) {
    const next = lines[at + 1];
    const { kind, text } = line;
    const category = kind === 'note' && (!draft || line.afterBlank) ? CATEGORY.exec(text)?.[1] : undefined;
    if (category) [draft, round] = [undefined, category];
    else if (kind === 'heading') [draft, round] = [undefined, text];
    else if (kind === 'question' && !(draft && isNumberedOption(line, next, draft))) open(line);
    else if (kind === 'plain' && starts(line, next, draft, labelled)) open(line);
    else if (kind === 'plain' && isTitle(line, next, draft)) [draft, round] = [undefined, text.replace(/:$/, '')];
    else if (!draft || !add(draft, line)) gathered.strays.push(line);
  }
  return gathered;
}

/** A few words that stand apart, above a question. */
function isTitle({ text, afterBlank }: Line, next: Line | undefined, draft: Draft | undefined): boolean {
  const awaited = draft && (!draft.text || draft.answer === '');
  const above = next?.kind === 'question' || hasQuestionMark(next?.text ?? '');
  const apart = !draft || (afterBlank && (hasBegunAnswers(draft) || !endsAsQuestion(draft.text) || !next?.afterBlank));
  return !awaited && apart && above && wordCount(text) <= 6 && !/[.!]$/.test(text);
}

function add(draft: Draft, line: Line): boolean {
  const { kind, text, afterBlank } = line;
  if (kind === 'note') draft.note = `${draft.note ?? ''} ${text}`;
  else if (kind === 'answer' || kind === 'key') {
    if (draft.answer !== undefined) draft.fault ??= msg('The question has two answer lines. Keep one.');
    draft.answer = text;
  } else if (kind !== 'plain') addOption(draft, line);
  else if (draft.answer === '') draft.answer = text;
  else if (draft.note && !afterBlank) draft.note += ` ${text}`;
  else if (draft.answer !== undefined || draft.options.length > 0) {
    if (afterBlank) return false;
    // It may be the rest of a long option or answer, or something else altogether.
    draft.fault ??= msg('Line {number} is neither an option nor an answer. Join it to the line above, or remove it.', {
      number: line.number,
    });
  } else if (
    !draft.text ||
    (draft.rest.length === 0 && !isWhole(draft.text) && (endsAsQuestion(text) || /^\p{Ll}.*[?.]/u.test(text)))
  )
    draft.text = `${draft.text} ${text}`.trim();
  else draft.rest.push(text);
  return true;
}
