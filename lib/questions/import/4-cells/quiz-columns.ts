import { msg, type Phrase } from '../../../language/words';
import { readNumber } from '../../../marking/read-number';
import { KIND_NAMES } from '../../kinds';
import type { Kind, Question } from '../../question';
import type { Role } from '../corrections';
import { nameOf } from '../2-tables/headings';
import { MAX_COLUMNS, quote, SAMPLE_ROWS, type Row } from '../rows';
import type { Candidate, Table } from '../table';

// The columns that only the quiz uses. Many files have a "Points" or an "Explanation" that is not meant for the room, so
// they count only beside a column of kinds.

const KIND_WORDS: [Kind, RegExp][] = [
  ['choice', /^((multiple)?choice|true(or)?false)$/],
  [
    'several',
    /^(several(right(answers|options))?|multiselect|checkbox(es)?|mehrfachauswahl|variascorrectas|plusieursbonnesreponses|variasrespostascertas|piurisposteesatte)$/,
  ],
  ['typed', /^(typed|text|shortanswer|fillin(the)?blanks?|openended)$/],
  ['number', /^(number|numeric|nearest|zahl|schatzfrage|numero|nombre)$/],
  ['order', /^((putin)?order|ordering|sortieren|ordenar|miseenordre|poremordem|daordinare)$/],
  ['poll', /^(poll|survey|umfrage|encuesta|sondage|enquete|sondaggio)$/],
];

const kindNamed = (cell = '') => KIND_WORDS.find(([, pattern]) => pattern.test(nameOf(cell)))?.[0];

/** Quizizz's and Socrative's column of kinds, and its name in other languages. It turns on no other column, and words that we do not know are passed over. */
const TYPE = /^((question)?type|(frage)?typ|tipo)$/;

function typeNamed(cell: string): Kind | undefined {
  const kind = kindNamed(cell);
  // In English these words may only say what sort of thing the answer is.
  return kind === 'choice' || /^(text|number|numeric|nearest)$/.test(nameOf(cell)) ? undefined : kind;
}

const NAMES: [Role, RegExp][] = [
  ['kind', /^kind$/],
  ['accepted', /^(alsoaccept(ed)?|accepted(answers?)?)\d*$/],
  ['margin', /^(margin|tolerance)$/],
  ['points', /^points$/],
  ['seconds', /^(seconds|time(limit)?)$/],
  ['explanation', /^explanation$/],
];

/** A "Kind" that holds other things, such as kinds of animal, is a column like any other. */
export function withQuizRoles(header: Row, roles: Role[], rows: Row[]): Role[] {
  const named = header.cells
    .slice(0, MAX_COLUMNS)
    .map((cell) => NAMES.find(([, name]) => name.test(nameOf(cell)))?.[0]);
  const at = named.indexOf('kind');
  const wordsIn = (column: number) =>
    rows.slice(0, SAMPLE_ROWS * 10).flatMap(({ cells }) => cells[column]?.trim() || []);
  const type = header.cells.findIndex((cell) => TYPE.test(nameOf(cell)));
  if (at < 0) return roles[type] === 'ignore' && wordsIn(type).some(typeNamed) ? roles.with(type, 'kind') : roles;
  const kinds = wordsIn(at);
  return kinds.length === 0 || kinds.some(kindNamed) ? roles.map((role, index) => named[index] ?? role) : roles;
}

type QuizFields = Pick<Question, 'kind' | 'accepted' | 'margin' | 'points' | 'seconds' | 'explanation'> &
  Partial<Answers>;
type Answers = Pick<Candidate, 'answer' | 'options'>;

/** Those templates list what a blank accepts as its options, and a checkbox question may have one right answer. */
function fieldsOfType(kind: Kind | undefined, { answer, options }: Answers): QuizFields {
  const [first = '', ...accepted] = options.filter(Boolean);
  if (kind === 'typed')
    return !answer || (/^[1a]$/i.test(answer) && first) ? { answer: first, options: [], accepted } : {};
  // "Nombre" is also Spanish for a name.
  if (kind === 'number' && (first || readNumber(answer) === null)) return {};
  if (kind === 'several' && (/^\w$/.test(answer) || options.includes(answer))) return {};
  return kind === 'poll' ? { kind, answer: '' } : { kind: kind === 'choice' ? undefined : kind };
}

/** `literal` is for our own export, which gives each accepted answer a column. */
export function quizFieldsOf(
  { header, roles }: Table,
  cell: (index: number) => string,
  literal: boolean,
  answers: Answers,
): QuizFields & { fault?: Phrase } {
  const of = (role: Role) => cell(roles.indexOf(role));
  const isType = of('kind') !== '' && TYPE.test(nameOf(header?.cells[roles.indexOf('kind')] ?? ''));
  const kind = kindNamed(of('kind'));
  if (of('kind') && !kind && !isType)
    return {
      fault: msg('{cell} is no kind of question. Use one of: {kinds}.', {
        cell: quote(of('kind')),
        kinds: Object.keys(KIND_NAMES).join(', '),
      }),
    };
  const accepted = roles.flatMap((role, index) => (role === 'accepted' ? cell(index) : []));
  const fields: QuizFields = {
    kind: kind === 'choice' || kind === 'typed' ? undefined : kind,
    accepted: accepted.flatMap((one) => (literal ? one : one.split(/ ?[;|] ?/))).filter(Boolean),
    explanation: of('explanation'),
    ...(isType && { kind: undefined, ...fieldsOfType(typeNamed(of('kind')), answers) }),
  };
  for (const name of ['margin', 'points', 'seconds'] as const) {
    const value = of(name) ? readNumber(of(name)) : undefined;
    if (value === null)
      return {
        fault: msg('The {heading} column holds {cell}, which is not a number.', {
          heading: name,
          cell: quote(of(name)),
        }),
      };
    fields[name] = value;
  }
  return fields;
}
