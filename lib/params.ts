import type { z } from 'zod';
import { Refusal, type RefusalCode } from './refusal';
import { countOf, shortened } from './words';

type Issue = z.core.$ZodRawIssue;

const LONGEST_MESSAGE = 300;
const MOST_LISTED = 8;

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a set of named values',
  record: 'a set of named values',
};

const UNITS: Record<string, string> = { string: 'character', array: 'item' };

const alternatives = new Intl.ListFormat('en-GB', { type: 'disjunction' });

const quoted = (value: unknown) => (typeof value === 'string' ? `“${shortened(value, 40)}”` : String(value));

/** `['options', 'lockInSeconds']` is “Lock in seconds”, and `['teams', 1]` is Item 2 of “teams”. */
function subjectOf(path: PropertyKey[] = []): string {
  const [last, name] = [path.at(-1), path.findLast((step) => typeof step === 'string')];
  const words = name?.replace(/[a-z][A-Z]/g, (pair) => `${pair[0]} ${pair.slice(1).toLowerCase()}`);
  if (typeof last === 'number') return `Item ${last + 1}${words ? ` of ${quoted(words)}` : ''}`;
  return words ? quoted(words.charAt(0).toUpperCase() + words.slice(1)) : 'What was sent';
}

function oneOf(values: unknown): string {
  const listed = Array.isArray(values) ? values.filter((value) => value !== undefined) : [];
  return listed.length > 0 && listed.length <= MOST_LISTED
    ? `has to be ${alternatives.format(listed.map(quoted))}`
    : 'is not one of the choices';
}

function bounded(origin: string, bound: string, limit: number | bigint): string {
  const unit = UNITS[origin];
  return unit ? `has to have ${bound} ${countOf(Number(limit), unit)}` : `has to be ${bound} ${limit}`;
}

function faultOf(issue: Issue): string {
  if (issue.input === undefined) return 'is missing';
  switch (issue.code) {
    case 'invalid_type':
      return KINDS[issue.expected] ? `has to be ${KINDS[issue.expected]}` : 'does not belong here';
    case 'too_big':
      return bounded(issue.origin, issue.exact ? 'exactly' : issue.inclusive ? 'at most' : 'under', issue.maximum);
    case 'too_small':
      if (issue.origin in UNITS && issue.minimum === 1 && !issue.exact) return 'cannot be empty';
      return bounded(issue.origin, issue.exact ? 'exactly' : issue.inclusive ? 'at least' : 'over', issue.minimum);
    case 'not_multiple_of':
      return `has to be a multiple of ${issue.divisor}`;
    case 'invalid_value':
      return oneOf(issue.values);
    case 'invalid_union':
      return oneOf(issue.options);
    case 'unrecognized_keys':
      return `has no place for ${quoted(issue.keys[0])}`;
    case 'invalid_key':
      return 'does not belong here';
    default:
      return 'is not in a form that can be used';
  }
}

/** Zod's own wording is for programmers. A message that a schema gives is used in place of this, so it has to stand alone. */
const inPlainWords = (issue: Issue) => `${subjectOf(issue.path)} ${faultOf(issue)}.`;

/** Checks outside input. The first fault is told in a sentence for people, and as a `param` for programs. */
export function parseParams<T>(schema: z.ZodType<T>, input: unknown, code: RefusalCode = 'bad-params'): T | Refusal {
  const parsed = schema.safeParse(input, { error: inPlainWords });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues as [z.core.$ZodIssue];
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path;
  const param = path.join('.').slice(0, LONGEST_MESSAGE) || undefined;
  return new Refusal(code, shortened(issue.message, LONGEST_MESSAGE), param);
}

/** The refusal of one part of some input, as a refusal of the whole. `lead` goes before its message. */
export const within = (part: string, { code, message, param }: Refusal, lead = ''): Refusal =>
  new Refusal(code, lead + message, param && `${part}.${param}`);
