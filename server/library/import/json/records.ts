import { nameColumns } from '@/lib/questions/import/2-tables/headings';
import { TOO_MANY_ROWS } from '@/lib/questions/import/rows';
import { endsAsQuestion } from '@/lib/questions/import/wording';

// Finding the questions in a JSON document, however deep they lie.

export type Item = Record<string, unknown>;

export interface Found {
  /** Anything but an object is a stray in a list of questions. */
  item: unknown;
  /** The names of what holds it, outermost first. */
  names: string[];
}

const MAX_DEPTH = 20;
const NAME_KEY = /^((round|category|topic|section)_?(name|title)?|name|title|theme)$/i;
/** Keys that only say what kind of thing is inside. */
const PLAIN_KEY =
  /^(questions?|rounds?|categories|clues|cards|items|results?|data|quiz(zes)?|sections|entries|list|games?|board)$/i;

export const isItem = (value: unknown): value is Item =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isText = (value: unknown): value is string => typeof value === 'string';
const isNested = (value: unknown) => typeof value === 'object' && value !== null;
const isPlainList = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.length > 1 && !value.some(isNested);

/** Thousands of records share a few sets of keys. */
function keyReader() {
  const known = new Map<string, ReturnType<typeof nameColumns>>();
  return (item: Item) => {
    const cells = Object.keys(item).map((key) =>
      Array.isArray(item[key]) && !/^questions?$/i.test(key) ? `${key} A` : key,
    );
    const signature = cells.join('\n');
    const roles = known.get(signature) ?? nameColumns({ number: 0, cells });
    known.set(signature, roles);
    return roles;
  };
}

export function findRecords(document: unknown): Found[] {
  const rolesOf = keyReader();
  const found: Found[] = [];

  function isRecord(value: unknown, depth = 0): boolean {
    if (!isItem(value) || depth > MAX_DEPTH) return false;
    const isInner = (one: unknown) => isRecord(one, depth + 1);
    const [roles, values] = [rolesOf(value), Object.values(value)];
    const question = values[roles.indexOf('question')];
    const worded = isText(question) || (isItem(question) && isText(question.text) && !isInner(question));
    if (worded && roles.some((role) => role === 'answer' || role === 'option' || role === 'wrong')) return true;
    const asks = values.length > 1 && values.some((one) => isText(one) && endsAsQuestion(one));
    return asks && !values.flat().some(isInner);
  }

  function visit(value: unknown, names: string[], depth: number): void {
    if (depth > MAX_DEPTH || found.length >= TOO_MANY_ROWS) return;
    if (Array.isArray(value)) {
      const listsQuestions =
        value.some((one) => isPlainList(one) && one.some((cell) => isText(cell) && endsAsQuestion(cell))) ||
        value.some((one) => isRecord(one));
      for (const one of value as unknown[]) {
        const before = found.length;
        if (!isPlainList(one)) visit(one, names, depth + 1);
        if (listsQuestions && found.length === before && before < TOO_MANY_ROWS) found.push({ item: one, names });
      }
    } else if (isItem(value)) {
      if (isRecord(value)) return void found.push({ item: value, names });
      const entries = Object.entries(value);
      const [, name] =
        entries.find(([key, one]) => NAME_KEY.test(key) && isText(one)) ??
        entries.find(([key, one]) => key === 'round' && typeof one === 'number') ??
        [];
      // eslint-disable-next-line showcaller/prose -- it becomes part of the file’s questions, which are not translated
      const inside = isText(name) ? [...names, name] : typeof name === 'number' ? [...names, `Round ${name}`] : names;
      for (const [key, one] of entries) {
        const isName = name === undefined && !PLAIN_KEY.test(key) && !/^\d+$/.test(key) && !isRecord(one);
        if (endsAsQuestion(key) && !isNested(one)) found.push({ item: { question: key, answer: one }, names: inside });
        else visit(one, isName ? [...inside, key] : inside, depth + 1);
      }
    }
  }

  visit(document, [], 0);
  if (found.length > 0) return found;
  // The later steps can ask which key is which.
  const lists = (isItem(document) ? Object.values(document) : [document]).filter((value) => Array.isArray(value));
  return (lists.find((list) => list.some(isItem)) ?? []).map((item: unknown) => ({ item, names: [] }));
}
