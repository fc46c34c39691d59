import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import type { Catalogue } from '@/lib/language/catalogue';
import { withoutContext } from '@/lib/language/words';
import type { Use } from './extract';

interface Placeholder {
  name: string;
  kind: 'text' | 'number' | 'tag' | 'select';
  /** How a number is to be written, such as to one decimal place. */
  style?: string;
  /** A select's own branches. */
  branches: string[];
}

function placeholdersIn(elements: MessageFormatElement[]): Placeholder[] {
  return elements.flatMap((element): Placeholder[] => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const name = element.value;
    if (element.type === TYPE.argument) return [{ name, kind: 'text', branches: [] }];
    if (element.type === TYPE.tag) return [{ name, kind: 'tag', branches: [] }, ...placeholdersIn(element.children)];
    if (!('options' in element))
      return [{ name, kind: 'number', style: element.style ? JSON.stringify(element.style) : undefined, branches: [] }];
    const inner = Object.values(element.options).flatMap(({ value }) => placeholdersIn(value));
    const isSelect = element.type === TYPE.select;
    return [
      { name, kind: isSelect ? 'select' : 'number', branches: isSelect ? Object.keys(element.options) : [] },
      ...inner,
    ];
  });
}

function read(message: string): Placeholder[] | null {
  // ICU takes a straight apostrophe before a brace for a quotation, and then shows the placeholder's name.
  if (/'[{<#]/.test(message)) return null;
  try {
    return placeholdersIn(parse(message));
  } catch {
    return null;
  }
}

/** What is wrong with a call in the source. */
export function faultsOfUse({ phrase, given }: Use): string[] {
  if (phrase === null) return ['has a phrase that is not written out'];
  if (/\S\|\p{L}/u.test(withoutContext(phrase))) return ['has a context that is not just plain words'];
  const names = read(withoutContext(phrase))?.map(({ name }) => name);
  if (!names) return ['is not a valid ICU message'];
  return [
    ...names.filter((name) => given?.includes(name) === false).map((name) => `is given no "${name}"`),
    ...(given ?? []).filter((name) => !names.includes(name)).map((name) => `has no place for "${name}"`),
  ];
}

/** A translation may drop a choice that its language does not make, but nothing that the English shows. */
export function faultsOfTranslation(phrase: string, translation: string | undefined): string[] {
  if (!translation) return ['is not translated'];
  const [english, own] = [read(withoutContext(phrase)) ?? [], read(translation)];
  if (!own || translation !== withoutContext(translation)) return ['is not a valid ICU message'];
  const fits = ({ name, kind, branches }: Placeholder) => {
    const same = english.filter(
      (one) => one.name === name && (kind === 'text' ? one.kind !== 'tag' : one.kind === kind),
    );
    return same.length > 0 && branches.every((branch) => same.some((one) => one.branches.includes(branch)));
  };
  const restyled = english.filter(
    ({ name, style }) => style && own.some((one) => one.name === name && one.style !== style),
  );
  const dropped = english.filter(({ name, kind }) => kind !== 'select' && !own.some((one) => one.name === name));
  return [
    ...own.filter((one) => !fits(one)).map(({ name }) => `uses "${name}" as the English does not`),
    ...restyled.map(({ name }) => `writes "${name}" in another style`),
    ...dropped.map(({ name }) => `leaves out "${name}"`),
  ];
}

export function faultsOfCatalogue(wanted: string[], { phrases }: Pick<Catalogue, 'phrases'>): string[] {
  const known = new Set(wanted);
  const stale = Object.keys(phrases).filter((phrase) => !known.has(phrase));
  return [
    ...wanted.flatMap((phrase) => faultsOfTranslation(phrase, phrases[phrase]).map((fault) => `"${phrase}" ${fault}`)),
    ...stale.map((phrase) => `"${phrase}" is no longer in the source`),
  ];
}
