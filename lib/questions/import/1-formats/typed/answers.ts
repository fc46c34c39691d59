import { msg } from '../../../../language/words';
import { unmarked } from '../../marks';
import { labelledOptions, SPLITTERS } from '../../option-lists';
import { fold, placeOfLetter, quote } from '../../rows';
import { hasQuestionMark, wordCount } from '../../wording';
import type { Entry } from '../entries';
import { hasMarkup } from '../markup';
import type { Draft } from './drafts';
import { TRAILING_ANSWER } from './labels';

// Finding a typed question's answer.

export type Found = Pick<Entry, 'text' | 'answer' | 'options' | 'fault'>;

const NAMED = /^(?:option )?[([]?([a-h]|\d)(?:[)\].:,]+|$| [–—-]| (?=\()| )\s*(.*)$/i;
const AFTER_MARK = /^(.*[?？؟]["'”’»]?)(?![?？؟"'”’»)])(.+)$/;
const IN_BRACKETS = /^(.+[.:_]|.{15,}) [([]([^()[\]]+)[)\]]$/;
const AFTER_STOP = /^(.{10,}?)(?:: | [–—=-] |(?<=\p{Ll}{3}\.|__\.) )((?:(?![.:] | [–—=-] ).)+)$/u;
const SPEAKER = /^\p{L}+: /u;
const REMARK = /^[([]?(\d+ ?(points?|pts?|marks?)|true\W+(or )?false|yes\W+(or )?no|t ?\/ ?f|_+|\.+)[)\]]?\.?$/i;

const INSTRUCTION =
  /^\(?((explain|justify|discuss)\b|show your |give (an?|one|two|three) (reason|example)|(choose|select|circle|tick) (one|two|all)\b)/i;
const TO_JUDGE = /^true (?:or|\/) false[?:]? /i;
const VERDICT = /^(.+?[.?!"”)]|.+?(?= [–—=(-]))[ –—=(-]+(true|false)\)?[.!]?$/i;

const isClue = (question: string, after: string) =>
  (/\bam I\?$/i.test(question) && /^(I|I['’]\w+|My) /.test(after)) ||
  (/^["“].* .*["”]$/.test(after) && /\b(this|these|following) (line|lyric|quot|word)/i.test(question));

/** Whether what follows a question is more of it, a word to the pupil, or a web page's markup. */
const isNoAnswer = (question: string, after: string) =>
  isClue(question, after) || REMARK.test(after) || INSTRUCTION.test(after) || hasMarkup(after);

/** "Options: Quito, Lima, Cusco" on a line of its own, if the answer is among them. */
function listedOn(line: string, answer: string): string[] | undefined {
  const list = line.replace(/^(options|choices): ?/i, '');
  return SPLITTERS.map(({ split }) => split(list).map((option) => option.trim())).find(
    (options) =>
      options.length > (list === line ? 2 : 1) &&
      (options.includes(answer) || (list !== line && /^[A-H]$/.test(answer))),
  );
}

/** "True or false? Bats are blind. False" is cut before its last word, or not at all. */
function judged({ text, rest, options }: Draft): Found | undefined {
  const [, claim, answer] = (TO_JUDGE.test(text) && rest.length + options.length === 0 && VERDICT.exec(text)) || [];
  return claim ? { text: claim, answer } : undefined;
}

const same = (a: string, b: string) => fold(a).replace(/\.$/, '') === fold(b).replace(/\.$/, '');

/** Off come the dash before an answer and the brackets round it, but not the sign of -40. */
const bare = (answer: string) =>
  answer
    .trim()
    .replace(/^[([]\d+ ?(points?|pts?|marks?)[)\]] | [([]\d+ ?(points?|pts?|marks?)[)\]]$/i, '')
    .replace(/^(?:[:=|>→,;/–—]+|-+(?!\d)>?|\.{2,}|…)\s*/, '')
    .replace(/^\(([^()]*)\)$|^\[([^[\]]*)\]$/, '$1$2');

/** The option that "B", "Emu" or "B) Emu" names. Anything else is left for the later steps to report. */
function named(answer: string, options: string[], labels: Draft['labels']): Found {
  const byText = options.find((option) => option === answer) ?? options.find((option) => same(option, answer));
  const [, label = '', rest = ''] = NAMED.exec(answer) ?? [];
  const isDigit = /\d/.test(label);
  const byLabel =
    label && isDigit === (labels === 'numbers')
      ? options[isDigit ? Number(label) - 1 : placeOfLetter(label)]
      : undefined;
  if (byLabel === undefined || (rest && byText)) return { options, answer: byText ?? answer };
  if (rest) return { options, answer: same(unmarked(bare(rest)), byLabel) ? byLabel : answer };
  // A letter is a label, as Aiken has it. A number could as well be the answer itself.
  if (isDigit && byText && byText !== byLabel)
    return {
      options,
      fault: msg('The answer {answer} could mean {option} or, as a number, {other}.', {
        answer: quote(answer),
        option: quote(byText),
        other: quote(byLabel),
      }),
    };
  return { options, answer: byLabel };
}

function marked(options: string[]): Found {
  const right = options.filter((option) => unmarked(option) !== option).map(unmarked);
  if (right.length === 1) return { options: options.map(unmarked), answer: right[0] };
  const fault = right.length > 1 ? msg('Several options are marked as right. Keep one mark.') : NOT_MARKED;
  return { options, fault };
}

const NOT_MARKED = msg(
  'No option is marked as right. Put * before the right one, or a line such as "Answer: B" below.',
);

/** Options and a labelled answer may share the question's line. */
function unpacked(draft: Draft): Draft {
  const [, before, trailing] =
    draft.answer === undefined && draft.options.length === 0 ? (TRAILING_ANSWER.exec(draft.text) ?? []) : [];
  const unbracketed = /[([]$/.test(draft.text.slice(0, (before?.length ?? 0) + 2))
    ? trailing?.replace(/[)\]]$/, '')
    : trailing;
  const [text, answer] = [before ?? draft.text, unbracketed ?? draft.answer];
  const inline = draft.options.length === 0 ? labelledOptions(text) : undefined;
  if (!inline?.before) return { ...draft, text, answer };
  return {
    ...draft,
    text: inline.before,
    answer,
    options: inline.options,
    labels: /\b1[).]/.test(text) && !/\ba[).]/i.test(text) ? 'numbers' : 'letters',
  };
}

/** A label, a mark or a key leaves no doubt. */
export function statedAnswer(draft: Draft): Found | undefined {
  const { text, answer, options, labels, rest } = unpacked(draft);
  if (options.length === 1 && labels === 'bullets' && answer === undefined) return undefined;
  if (options.length > 0) return { text, ...(answer ? named(answer, options, labels) : marked(options)) };
  if (rest.length > 1 && answer === undefined) {
    const found = marked(rest);
    return found.fault ? undefined : { text, ...found };
  }
  if (answer === undefined) return judged(draft);
  if (/^(_{3,}|[.…]{6,})$/.test(answer)) return { text, answer: '' };
  const listed = rest.length === 1 && listedOn(rest[0] ?? '', answer);
  if (listed) return { text, ...named(answer, listed, 'letters') };
  if (rest.length < 2 || hasQuestionMark(rest.at(-1) ?? '')) {
    const lost = /^[a-e]$/i.test(answer) && rest.length > 0;
    return {
      text: [text, ...rest].join(' '),
      answer,
      fault: lost ? msg('The answer is a letter, but no lettered options were found.') : undefined,
    };
  }
  // A document's own letters are lost when its list is copied.
  return { text, ...named(answer, rest, 'letters') };
}

const cut =
  (pattern: RegExp) =>
  (draft: Draft): Found | undefined => {
    const [, text, after = ''] = pattern.exec(draft.text) ?? [];
    const answer = bare(after);
    const fits = text && /[\p{L}\p{N}]/u.test(answer) && !isNoAnswer(text, after.trim()) && !hasQuestionMark(answer);
    // The sentence goes on after "True or false?", and after a quoted title that has a question mark.
    const goesOn = /^true or false\W*$/i.test(text ?? '') || (/["”»]$/.test(text ?? '') && /^ \p{Ll}+ /u.test(after));
    // "Which is bigger? Mars or Venus" is all question.
    const offers = /^(which|who)\b.*(er|first|more\b.*)\?$/i.test(text ?? '') && answer.includes(' or ');
    return fits && !offers && !goesOn && draft.rest.length + draft.options.length === 0 ? { text, answer } : undefined;
  };

/** Where an answer with no label may stand. One counts only if most of the file's questions are written that way. */
export const HABITS: ((draft: Draft) => Found | undefined)[] = [
  ({ text, rest, options }) => {
    const [answer, ...more] = [...rest, ...options];
    // Two lines of a paragraph are about as long as each other.
    if (!hasQuestionMark(text) && wordCount(answer ?? '') > Math.max(wordCount(text) / 2, 4)) return undefined;
    return answer &&
      more.length === 0 &&
      !isNoAnswer(text, answer) &&
      !hasQuestionMark(answer) &&
      !(SPEAKER.test(text) && SPEAKER.test(answer))
      ? { text, answer: bare(answer) }
      : undefined;
  },
  (draft) => (hasQuestionMark(draft.text) ? cut(AFTER_MARK)(draft) : undefined),
  (draft) => (hasQuestionMark(draft.text) ? undefined : cut(IN_BRACKETS)(draft)),
  (draft) => (hasQuestionMark(draft.text) || /[.!]$/.test(draft.text) ? undefined : cut(AFTER_STOP)(draft)),
];

/** Among questions whose answers follow their question marks, "Name a fish. Cod" has one place to be cut. */
export const afterStatement = (draft: Draft): Found | undefined =>
  hasQuestionMark(draft.text) ? undefined : (cut(IN_BRACKETS)(draft) ?? cut(AFTER_STOP)(draft));
