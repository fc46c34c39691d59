import { msg } from '../../../language/words';
import type { Meaning, Role } from '../corrections';
import { filledWidth, MAX_COLUMNS, most, placeOfLetter, SAMPLE_ROWS, tidy, type Row } from '../rows';
import { ROUND } from '../wording';

export const EXPECTED_HEADERS = {
  one: msg('"Question,answerA,answerB,answerC,correctAnswer"'),
  other: msg('"Question,Answer"'),
};

const MAX_HEADING_LENGTH = 120;

const ANSWER = '(?:answers?|antwort|reponse|respuesta|risposta|resposta|antwoord|odpowiedz|svar|ответ)';
const CHOICE = '(?:options?|choices?|opcion(?:es)?|opcao|opcoes|opzion[ei]|optionen|choix|alternatives?|alternativas?)';
const RIGHT = '(?:correct[aeo]?|right|richtige?|korrekte|bonne|corretta|correta|juiste|certa|poprawna|правильныи)';
const FORM = '(?:text|letter|number|no|index|key|#)';

const OPTION = new RegExp(`^(?:(?:${ANSWER}|${CHOICE})#?(?:([a-z])|(\\d{1,3}))|([a-h])|${CHOICE})$`);
const TRUE_OR_FALSE = /^(true(or)?false|tf)$/;
const SHARED = new RegExp(`^(${ANSWER}|${CHOICE})$`);
const WRONG =
  /(\b|_)(incorrec?t|wrong|distract|falsch|false[ _]?answer|errad[ao]|errat[ae]|sbagliat|mauvaise|fausse|falsa\b|fout|decoy)/i;

/** The first that fits wins, so "Answers" is not option S. */
const NAMES: [Role, RegExp][] = [
  [
    'question',
    /^(questions?|question(text|title)|prompt|frage|pregunta|domanda|pergunta|vraag|questao|pytanie|fraga|вопрос)$/,
  ],
  ['answer', new RegExp(`^(${RIGHT}(${ANSWER}|${CHOICE})?|${ANSWER}${RIGHT}?|solution|losung)${FORM}?$`)],
  ['option', OPTION],
  ['category', /^(category|topic|subject|theme|kategorie|categorie|categoria|thema|tema)$/],
  ['difficulty', /^(difficulty(level)?|level|schwierigkeit|difficulte|dificultad)$/],
  ['note', /^((operators?|hosts?)?notes?|comments?|(answer)?explanation|notiz)$/],
  ['media', /^media$/],
];

/** "Correct Answer(s) - choose one" and "correct_answer" are one name. "Question #" keeps its sign: it is another. */
export function nameOf(cell: string): string {
  if (cell.length > MAX_HEADING_LENGTH) return '';
  return tidy(cell)
    .toLowerCase()
    .normalize('NFKD')
    .replace(/^\d{1,2}\. (?=\p{L})/u, '')
    .replace(/\([^)]{2,}\)|\(s\)|(?: [-–—]|:) .{4,}|[^\p{L}\p{N}#]/gu, '');
}

function roleOf(cell: string, name: string): Role {
  if (name && WRONG.test(cell) && !/feedback|message|explanation|points/.test(name)) return 'wrong';
  return NAMES.find(([, pattern]) => pattern.test(name))?.[0] ?? 'ignore';
}

/** The letter, counted from 1, or the number in an option's heading. */
export function labelOf(heading = ''): { value: number; numbered: boolean } | undefined {
  const name = nameOf(heading);
  const [, letter, digits, bare] = name.endsWith('s') ? [] : (OPTION.exec(name) ?? []);
  if (digits) return { value: Number(digits), numbered: true };
  const label = letter ?? bare;
  return label ? { value: placeOfLetter(label) + 1, numbered: false } : undefined;
}

export function nameColumns(header: Row): Role[] {
  const cells = header.cells.slice(0, MAX_COLUMNS);
  const names = cells.map(nameOf);
  const roles = cells.map((cell, index) => roleOf(cell, names[index] ?? ''));
  const count = (role: Role) => roles.filter((one) => one === role).length;

  // Beside a "Question" these are something else, and a lone "Q" further right is more often an option.
  if (count('question') === 0 && names[0] === 'q') roles[0] = 'question';
  const lesser = (role: Role, pattern: RegExp) => {
    const at = names.findIndex((name) => pattern.test(name));
    if (at >= 0 && count(role) === 0) roles[at] = role;
  };
  lesser('question', /^(text|statement)$/);
  lesser('question', /^(clue|front)$/);
  lesser('answer', TRUE_OR_FALSE);
  lesser('answer', /^((correct)?response|back|ans)$/);
  if (names.includes('term') && names.includes('definition')) {
    lesser('question', /^term$/);
    lesser('answer', /^definition$/);
  }
  if (count('answer') === 0 && count('option') === 1 && names.includes('a')) roles[names.indexOf('a')] = 'answer';

  // In "Kysymys,a,b,c,Vastaus" the letters give the layout away. A question with those options has a shorter answer.
  const last = filledWidth(header) - 1;
  const lettered = last > 3 && cells.slice(1, last).every((cell, place) => labelOf(cell)?.value === place + 1);
  if (lettered && /^\p{L}+$/u.test(tidy(cells[0])) && (names[last] ?? '').length > 1) {
    if (roles[0] === 'ignore') roles[0] = 'question';
    if (roles[last] === 'ignore') roles[last] = 'answer';
  }
  return roles;
}

const ROUND_COLUMN = new RegExp(`^${ROUND}(?:name|title|number|no|nr|#)?$`);
const OTHER =
  /^(.*(id|url|date|value|points?|time|seconds|type|image|picture|audio|video|link|source|author|feedback|explanation)|(hint|clue|tag|keyword|team|player|remark|ref(erence)?|alias|synonym|accept|also|alt(ernate)?(?=answer|\d|$)|time|image|source).*|no|nr|n|#|(question)?(number|#)|scores?|marks?|stars|rating|weight|name|title|address|email|phone|description|year|used|status)$/;

export const namesRounds = (heading = ''): boolean => ROUND_COLUMN.test(nameOf(heading));

/** A heading that is understood, and has nothing to do with answers. */
export const namesOtherThings = (heading = ''): boolean => OTHER.test(nameOf(heading)) || namesRounds(heading);

export const asksTrueOrFalse = (heading = ''): boolean => TRUE_OR_FALSE.test(nameOf(heading));

/** "Answers" or "Options", merged or repeated over several filled columns, heads them all. */
export function spreadHeadings(header: Row, roles: Role[], rows: Row[]): Role[] {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const spread = [...roles];
  for (const [start, role] of roles.entries()) {
    const name = nameOf(header.cells[start] ?? '');
    if (role === 'wrong' ? !name.endsWith('s') : !SHARED.test(name)) continue;
    const continues = (at: number) => !tidy(header.cells[at]) || nameOf(header.cells[at] ?? '') === name;
    const filled = (at: number) => (row: Row) => Boolean(row.cells[at]?.trim());
    let end = start + 1;
    while (end < MAX_COLUMNS && continues(end) && sample.some(filled(end))) end++;
    // One unheaded column beside "Answer" is for remarks or points.
    const least = name.endsWith('s') ? 2 : 3;
    if (end - start < least || !most(sample, filled(start + 1))) continue;
    for (let at = start; at < end; at++) spread[at] = role === 'wrong' ? role : 'option';
  }
  return spread;
}

/** How many columns a row names, if it is a header, and otherwise 0. */
export function headerStrength(row: Row): number {
  if (row.cells.some((cell) => cell.trimEnd().endsWith('?') && cell.trim().split(' ', 3).length === 3)) return 0;
  const roles = nameColumns(row).filter((role) => role !== 'ignore');
  const answers = roles.includes('answer') || roles.filter((role) => role === 'option').length > 1;
  return roles.includes('question') && answers ? roles.length : 0;
}

const DECLARED: [Meaning, RegExp][] = [
  ['text', /\(text\)/i],
  ['letter', /\(letter\)/i],
  ['oneIsTrue', /\b1 ?(is|=) ?true\b/i],
  ['numberFrom1', /\bfrom 1\b|\b(1|one)[- ](based|indexed)|\(1 ?[-–] ?\d\)/i],
  ['numberFrom0', /\bfrom 0\b|\b(0|zero)[- ](based|indexed)|\(0 ?[-–] ?\d\)/i],
];

/** A heading such as "Answer (from 0)" settles what the column means. */
export const declaredMeaning = (heading = ''): Meaning | undefined =>
  DECLARED.find(([, pattern]) => pattern.test(tidy(heading)))?.[0];
