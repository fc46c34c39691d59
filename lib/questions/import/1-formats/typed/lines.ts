import { unstressed } from '../../marks';
import { labelledOptions } from '../../option-lists';
import { tidy } from '../../rows';
import { asks, isTotal, roundHeading } from '../../wording';
import { ANSWERED, ASKED, BARE_LETTER, BULLET, KEY, LETTERED, NOTED, NUMBERED, TITLED, TITLED_KEY } from './labels';
import { relabelled } from './relabel';

// What each line of typed text is, as far as it and its neighbours show.

export interface Line {
  number: number;
  kind: 'question' | 'option' | 'answer' | 'note' | 'heading' | 'key' | 'plain';
  /** Without its label. */
  text: string;
  /** A question's number, or an option's letter or number. */
  label?: string;
  /** How the label is written, such as "#)" for "2)". */
  style?: string;
  afterBlank: boolean;
}

type Reading = Pick<Line, 'kind' | 'text' | 'label' | 'style'>;

function asOption(raw: string, before: Line | undefined, next: string): Reading | undefined {
  const find = (text: string) => {
    const bare = text.replace(/^[-•] /, '');
    return LETTERED.exec(bare) ?? BARE_LETTER.exec(bare);
  };
  const [whole, mark = '', letter = '', text = ''] = find(raw) ?? [];
  if (!whole) return undefined;
  const label = letter.toLowerCase();
  const follows = before?.kind === 'option' && label.charCodeAt(0) === (before.label?.charCodeAt(0) ?? 0) + 1;
  const [, , nextLetter = ''] = find(next) ?? [];
  const leads = nextLetter.charCodeAt(0) === letter.charCodeAt(0) + 1;
  const spaced = !LETTERED.test(whole);
  const inList = (follows && before.style === String(spaced)) || (leads && (!spaced || (label === 'a' && !asks(text))));
  if (inList) return { kind: 'option', label, style: String(spaced), text: mark.replace('+', '*') + text };
  if (spaced) return undefined;
  // A lone "A:" gives the answer, unless the other options share its line or "A." is an initial.
  if (label !== 'a')
    return /^.\. /.test(whole) && before?.kind !== 'option' ? undefined : { kind: 'option', label, text };
  if (labelledOptions(whole)?.before === '') return { kind: 'option', text: whole };
  return /^A\. \p{Lu}\./u.test(whole) ? undefined : { kind: 'answer', text };
}

function read(raw: string, before: Line | undefined, next: string): Reading {
  // An option is read raw, since emphasis there marks the right one.
  const text = unstressed(raw);
  const [, hashed, ruled] = TITLED.exec(text) ?? [];
  const bare = hashed ?? ruled ?? text;
  const title = bare.replace(/:$/, '');
  const [, keyFor, keyOf] = TITLED_KEY.exec(title) ?? [];
  if (KEY.test(title)) return { kind: 'key', text: '' };
  if (
    (keyFor ?? keyOf) &&
    !asks(title) &&
    !NUMBERED.test(title) &&
    !LETTERED.test(title) &&
    !ANSWERED.test(keyOf ?? '')
  )
    return { kind: 'key', text: keyFor ?? keyOf ?? '' };
  const numbered = NUMBERED.exec(bare);
  // "1945." is an answer with a full stop.
  if (numbered && !/^\d{4}\.$/.test(bare)) {
    const label = numbered[1] ?? numbered[2];
    const rest = bare.slice(numbered[0].length).replace(ASKED, '');
    return { kind: 'question', label, style: numbered[0].trim().replace(/\d+/, '#'), text: rest };
  }
  if (ASKED.test(bare)) return { kind: 'question', text: bare.replace(ASKED, '') };
  if (roundHeading([bare]) ?? (bare !== text && !asks(bare))) return { kind: 'heading', text: title };
  const unbulleted = bare.replace(/^(?:[-–*•>] |[\p{Extended_Pictographic}✓]\ufe0f? ?)/u, '');
  if (ANSWERED.test(unbulleted)) {
    const answer = unbulleted.replace(ANSWERED, '').replace(/ PTS: \d.*/, '');
    return { kind: 'answer', text: /^[([]/.test(unbulleted) ? answer.replace(/[)\]]$/, '') : answer };
  }
  if (NOTED.test(unbulleted)) return { kind: 'note', text: unbulleted };
  const option = asOption(raw, before, next);
  if (option) return option;
  const bullet = BULLET.exec(raw);
  if (!bullet) return { kind: 'plain', text: bare };
  const rest = raw.slice(bullet[0].length);
  if (/[?？]/.test(rest)) return { kind: 'question', text: unstressed(rest).replace(ASKED, '') };
  return { kind: 'option', style: 'bullet', text: /x/i.test(bullet[1] ?? '') ? `✓ ${rest}` : rest };
}

const MAX_LINE_LENGTH = 5000;
const BUTTON = /^(click (here )?to )?(show|reveal|hide|see|view) (the )?answers?$/i;
/** Rules, page numbers and a worksheet's line for the pupil's name. */
const FURNITURE = /^([-=_*~ ]{3,}|page \d+ of \d+|((name|date|class|team|score): ?_+ ?)+)$/i;

/** A document's list has a tab after each number, and a worksheet a gap before it. A table's cells can be labels. */
const withPlainLabel = (line: string) =>
  line
    .replace(/^\s*_+\s+(?=\d+\.\s)/, '')
    .replace(/^(\s*\d+)\t/, '$1. ')
    .replace(/^(question|answer|[qa]\d+)\t(?=[^\t]+$)/i, '$1: ')
    .replace(/^\s*(\d+|[A-H])[、．](?!\d)/, '$1. ');

export function linesOf(lines: string[]): Line[] {
  const filled = lines
    .map((line, index) => ({
      number: index + 1,
      raw: tidy(withPlainLabel(line.slice(0, MAX_LINE_LENGTH))),
    }))
    .filter(({ raw }) => raw && !FURNITURE.test(raw) && !BUTTON.test(raw) && !isTotal([raw]));
  const texts = relabelled(filled.map(({ raw }) => raw));
  const result: Line[] = [];
  for (const [at, { number }] of filled.entries()) {
    const before = result.at(-1);
    const afterBlank = number - 1 !== before?.number && !BUTTON.test(tidy(lines[number - 2]));
    result.push({ number, afterBlank, ...read(texts[at] ?? '', before, texts[at + 1] ?? '') });
  }
  return result;
}
