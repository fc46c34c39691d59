const PLAIN = '0123456789+-−=()n';
const FORMS = { superscript: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ', subscript: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ' };

/** Raised for looks alone, as in "1st". */
const ORDINAL = /^\s*(st|nd|rd|th|e|er|re|ème|o|a|TM|\W+)\s*$/i;

const RUN_END = /(?<=<\/(?:\w+:)?r>)/;
const ALIGNED = /vertAlign val="(superscript|subscript)"/;
const LAST_TEXT = />([^<>]+)(?=<\/(?:\w+:)?t>\s*<\/(?:\w+:)?r>$)/;

function written(text: string, kind: keyof typeof FORMS): string {
  if (/^[\d+\-−=()n ]+$/.test(text)) return text.replace(/\S/g, (one) => FORMS[kind].charAt(PLAIN.indexOf(one)));
  return kind === 'subscript' || ORDINAL.test(text) ? text : `^(${text})`;
}

/** A workbook's part with its raised and lowered text in characters. The parser drops formats, making 10² into 102. */
export function spellOutRaised(part: Buffer): Buffer {
  if (!part.includes('vertAlign')) return part;
  const runs = part.toString().split(RUN_END);
  const spelled = runs.map((run) => {
    const kind = ALIGNED.exec(run)?.[1] as keyof typeof FORMS | undefined;
    return kind ? run.replace(LAST_TEXT, (_, text: string) => `>${written(text, kind)}`) : run;
  });
  return Buffer.from(spelled.join(''));
}
