import type { z } from 'zod';
import { eitherOf, msg, type Words } from './language/words';
import { Refusal, type RefusalCode } from './refusal';
import { shortened } from './words';

type Issue = z.core.$ZodRawIssue;

const LONGEST_PARAM = 300;
const MOST_LISTED = 8;

const quoted = (value: unknown): Words =>
  typeof value === 'string' ? msg('“{text}”', { text: shortened(value, 40) }) : String(value);

/** `['options', 'lockInSeconds']` is “Lock in seconds”, and `['teams', 1]` is Item 2 of “teams”. */
function subjectOf(path: PropertyKey[] = []): Words {
  const [last, name] = [path.at(-1), path.findLast((step) => typeof step === 'string')];
  const words = name?.replace(/[a-z][A-Z]/g, (pair) => `${pair[0]} ${pair.slice(1).toLowerCase()}`);
  if (typeof last !== 'number')
    return words ? quoted(words.charAt(0).toUpperCase() + words.slice(1)) : msg('What was sent');
  const number = last + 1;
  return words ? msg('Item {number} of {list}', { number, list: quoted(words) }) : msg('Item {number}', { number });
}

function ofKind(subject: Words, kind: string): Words {
  if (kind === 'string') return msg('{subject} has to be text.', { subject });
  if (kind === 'number') return msg('{subject} has to be a number.', { subject });
  if (kind === 'int') return msg('{subject} has to be a whole number.', { subject });
  if (kind === 'boolean') return msg('{subject} has to be true or false.', { subject });
  if (kind === 'array' || kind === 'tuple') return msg('{subject} has to be a list.', { subject });
  if (kind === 'object' || kind === 'record') return msg('{subject} has to be a set of named values.', { subject });
  return msg('{subject} does not belong here.', { subject });
}

function oneOf(subject: Words, values: unknown): Words {
  const listed = Array.isArray(values) ? values.filter((value) => value !== undefined) : [];
  return listed.length > 0 && listed.length <= MOST_LISTED
    ? msg('{subject} has to be {choices}.', { subject, choices: eitherOf(listed.map(quoted)) })
    : msg('{subject} is not one of the choices.', { subject });
}

type Bound = 'exactly' | 'most' | 'least' | 'under' | 'over';

function bounded(subject: Words, origin: string, bound: Bound, given: number | bigint): Words {
  const limit = Number(given);
  if (origin === 'string')
    return msg(
      '{subject} has to have {bound, select, most {at most} least {at least} other {exactly}} {limit, plural, one {{limit} character} other {{limit} characters}}.',
      { subject, bound, limit },
    );
  if (origin === 'array')
    return msg(
      '{subject} has to have {bound, select, most {at most} least {at least} other {exactly}} {limit, plural, one {{limit} item} other {{limit} items}}.',
      { subject, bound, limit },
    );
  return msg(
    '{subject} has to be {bound, select, most {at most} least {at least} under {under} over {over} other {exactly}} {limit}.',
    { subject, bound, limit },
  );
}

function faultOf(issue: Issue): Words {
  const subject = subjectOf(issue.path);
  if (issue.input === undefined) return msg('{subject} is missing.', { subject });
  switch (issue.code) {
    case 'invalid_type':
      return ofKind(subject, issue.expected);
    case 'too_big':
      return bounded(
        subject,
        issue.origin,
        issue.exact ? 'exactly' : issue.inclusive ? 'most' : 'under',
        issue.maximum,
      );
    case 'too_small':
      if (['string', 'array'].includes(issue.origin) && issue.minimum === 1 && !issue.exact)
        return msg('{subject} cannot be empty.', { subject });
      return bounded(
        subject,
        issue.origin,
        issue.exact ? 'exactly' : issue.inclusive ? 'least' : 'over',
        issue.minimum,
      );
    case 'not_multiple_of':
      return msg('{subject} has to be a multiple of {divisor}.', { subject, divisor: issue.divisor });
    case 'invalid_value':
      return oneOf(subject, issue.values);
    case 'invalid_union':
      return oneOf(subject, issue.options);
    case 'unrecognized_keys':
      return msg('{subject} has no place for {name}.', { subject, name: quoted(issue.keys[0]) });
    case 'invalid_key':
      return msg('{subject} does not belong here.', { subject });
    default:
      return msg('{subject} is not in a form that can be used.', { subject });
  }
}

/** Zod carries only strings, so a schema gives its own message through this. The message has to stand alone. */
export const asIssue = (message: Words): string => JSON.stringify(message);

/** Far more than anything of ours, and far less than would overflow the stack of whatever walks or writes it. */
const DEEPEST = 64;

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}

/** Checks outside input. The first fault is told in a sentence for people, and as a `param` for programs. */
export function parseParams<T>(schema: z.ZodType<T>, input: unknown, code: RefusalCode = 'bad-params'): T | Refusal {
  if (isDeeperThan(DEEPEST, input))
    return new Refusal(code, msg('What was sent is nested more than {levels} levels deep.', { levels: DEEPEST }));
  const parsed = schema.safeParse(input, { error: (issue) => asIssue(faultOf(issue)) });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues as [z.core.$ZodIssue];
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path;
  const param = path.join('.').slice(0, LONGEST_PARAM) || undefined;
  return new Refusal(code, JSON.parse(issue.message) as Words, param);
}

/** The refusal of one part of some input, as a refusal of the whole. `told` can say which part it was. */
export const within = (part: string, { code, message, param }: Refusal, told = message): Refusal =>
  new Refusal(code, told, param && `${part}.${param}`);
