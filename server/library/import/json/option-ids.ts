import { isItem, type Item } from './records';

// An answer can be the id of an option, which need not be its place.

const ANSWER_KEY = /^(correct_?(answer|option|choice)?|answer)(_?id)?$/i;

function partsOf(item: Item) {
  const hasIds = (value: unknown): value is Item[] =>
    Array.isArray(value) && value.length > 1 && value.every((one) => isItem(one) && 'id' in one);
  const options = Object.values(item).find(hasIds);
  const key = Object.keys(item).find((one) => ANSWER_KEY.test(one) && typeof item[one] !== 'object');
  if (!options || !key) return undefined;
  return { options, key, right: options.find(({ id }) => String(id) === String(item[key])) };
}

/** Ids that count from 1 in every record settle nothing: the answer may still be a place from 0. */
export function namesOptionsById(items: Item[]): boolean {
  const all = items.flatMap((item) => partsOf(item) ?? []);
  const counted = all.every(({ options }) => options.every(({ id }, place) => Number(id) === place + 1));
  return !counted && all.filter(({ right }) => right).length >= all.length * 0.9;
}

export function withAnswerInWords(item: Item): Item {
  const parts = partsOf(item);
  if (!parts) return item;
  const others = Object.entries(item).filter(([key]) => key !== parts.key);
  return { ...Object.fromEntries(others), 'Answer (text)': parts.right ?? item[parts.key] };
}
