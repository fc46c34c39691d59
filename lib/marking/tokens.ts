// Splits an answer into what carries meaning: words, numbers and symbols. Case, accents and punctuation go.

const sameLetter = new Intl.Collator('en', { sensitivity: 'base' });
const PLAIN_LETTERS = [...'abcdefghijklmnopqrstuvwxyz', 'ss', 'ae', 'oe'];

/** For those that have no accent to take off, such as ø, ł and ß. */
const plainLetter = (letter: string) => PLAIN_LETTERS.find((one) => sameLetter.compare(one, letter) === 0) ?? letter;

export function plain(text: string): string {
  return (
    text
      .replace(/['’‘`´]/g, '')
      // Otherwise 10² would become 102, and 1½ would become 11/2.
      .replace(/[⁰¹²³⁴-⁹⁻]+/g, '^$&')
      .replace(/[¼-¾⅐-⅞]/g, ' $&')
      .normalize('NFKD')
      .toLowerCase()
      // In other scripts, a mark can make another letter.
      .replace(/([\p{sc=Latin}\p{sc=Greek}])\p{M}+/gu, '$1')
      .replace(/(?![a-z])\p{sc=Latin}/gu, plainLetter)
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .replace(/[\p{Pd}−]/gu, '-')
      .replace(/⁄/g, '/')
      .replace(/♯/g, '#')
      .replace(/&/g, ' and ')
      .normalize('NFC')
  );
}

/** A hyphen after a word or a number joins them, and anywhere else it is a sign. */
const SIGN = String.raw`(?:(^|[\s(=^\p{Sc}])-)?`;
const SIMPLE = String.raw`\d+(?:[.,]\d+)?`;

/** Thousands in groups of three, and then any decimals after another separator. Only the language's own can stand alone. */
function tokenPattern(thousands: string): RegExp {
  const by = (group: string, decimal: string) =>
    group === thousands
      ? String.raw`(?:[${group}]\d{3})+(?:[${decimal}]\d+)?`
      : String.raw`(?:[${group}]\d{3})+[${decimal}]\d+|(?:[${group}]\d{3}){2,}`;
  const grouped = String.raw`[1-9]\d{0,2}(?:${by(',', '.')}|(?: \d{3})+(?:[.,]\d+)?|${by('.', ',')})(?!\d)`;
  return new RegExp(
    String.raw`${SIGN}(?:(${grouped})|(${SIMPLE}))|[\p{L}\p{M}]+|[\p{S}\p{N}%@*]|#(?!\d)|[/:](?=\d)|-$`,
    'gu',
  );
}

const patterns: Record<string, RegExp> = {};

interface Writing {
  thousands: string;
  elided: ReadonlySet<string>;
}

function ungrouped(digits: string): string {
  const separator = /\D/.exec(digits)?.[0] ?? '';
  return digits.split(separator).join('').replace(',', '.');
}

export const isNumber = (token: string | undefined): boolean => /^-?\d/.test(token ?? '');

export const isWord = (token: string | undefined): boolean => /^\p{L}/u.test(token ?? '');

export function tokensOf(text: string, { thousands, elided }: Writing): string[] {
  const tokens: string[] = [];
  const apart = text.replace(/(\p{L}+)['’‘`´]/gu, (whole, word: string) =>
    elided.has(plain(word)) ? `${word} ` : whole,
  );
  const ready = plain(apart)
    .replace(/(^|[\s-])\.(?=\d)/g, '$10.')
    .replace(/^\s*-(\p{Sc})/u, '$1-')
    .replace(/^\s*- (?=\d)/, '-');
  for (const [whole, sign, grouped, simple] of ready
    .trim()
    .matchAll((patterns[thousands] ??= tokenPattern(thousands)))) {
    const digits = grouped ? ungrouped(grouped) : simple?.replace(',', '.');
    const last = tokens.at(-1);
    if (digits) tokens.push(sign === undefined ? digits : `-${digits}`);
    // These mean something only in 1/2 and 3:45, and in the blood group AB-.
    else if (whole === '-' ? (last?.length ?? 3) < 3 : !'/:'.includes(whole) || isNumber(last)) tokens.push(whole);
  }
  return tokens;
}
