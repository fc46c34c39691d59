import { formOf } from './key';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

let keys: ReadonlySet<string> | undefined;

function allKeys(): ReadonlySet<string> {
  const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  const codes = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  return new Set(codes.flatMap((code) => names.of(code) ?? []).map((name) => formOf(name).key));
}

/** Countries are the commonest look-alikes, and one that is spelt rightly is no slip for another. */
export const isCountry = (key: string): boolean => (keys ??= allKeys()).has(key);
