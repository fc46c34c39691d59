import { memo } from '../memo';
import type { Question } from '../questions/question';
import { formOf, spellingsOf, type Form } from './key';
import { ENGLISH, type Lexicon } from './lexicon';
import { doubtOver, type Doubt } from './likeness';
import { tokensOf } from './tokens';

/** What a typed answer is before anyone has looked at it. Answers with one `key` are one group. */
export type Judgement = { key: string } & ({ mark: 'right' | 'wrong' } | ({ mark: 'check' } & Doubt));

type Asked = Pick<Question, 'text' | 'answer' | 'accepted'>;

/** A room of any language may be asked English questions. One that could be either is taken for the room's own. */
export function lexiconOfQuestion({ text }: Pick<Question, 'text'>, room: Lexicon): Lexicon {
  const words = tokensOf(text, room);
  const count = ({ asking }: Lexicon) => words.filter((word) => asking.has(word)).length;
  return count(room) >= count(ENGLISH) ? room : ENGLISH;
}

/** As it is written, and with "ü" as "ue" where the room's language allows that. */
function formsOf(text: string, lexicon: Lexicon, room: Lexicon): [Form, ...Form[]] {
  const form = formOf(text, lexicon);
  const respelt = room.isEnglish ? form : formOf(room.respell(text), lexicon);
  return respelt.literal === form.literal ? [form] : [form, respelt];
}

const standards = memo<{ lexicon: Lexicon; accepted: [Form, ...Form[]][]; asked: ReadonlySet<string> }>();

/** Its answers are read in its own language, so that the "Die" of "Die Hard" is no article in an English one. */
const standardOf = (question: Asked, room: Lexicon) =>
  standards(question, [room], () => {
    const lexicon = lexiconOfQuestion(question, room);
    const answers = [question.answer, ...(question.accepted ?? [])].flatMap(spellingsOf);
    const accepted = answers.map((answer) => formsOf(answer, lexicon, room));
    return { lexicon, accepted, asked: new Set(tokensOf(question.text, lexicon)) };
  });

const isSame = (one: Form, other: Form) => one.key === other.key || one.literal === other.literal;

/**
 * Right only if it equals an accepted answer, read in the room's language or the question's. Whatever is merely like one
 * is left to a person.
 */
export function judge(question: Asked, answer: string, room = ENGLISH): Judgement {
  const { lexicon, accepted, asked } = standardOf(question, room);
  const own = formsOf(answer, room, room);
  const readings = lexicon === room ? own : [...formsOf(answer, lexicon, room), ...own];
  const same = accepted.find((forms) => forms.some((meant) => readings.some((given) => isSame(given, meant))));
  if (same) return { key: same[0].key, mark: 'right' };
  const doubts = readings.flatMap((given) =>
    accepted.flat().flatMap((meant) => doubtOver(given, meant, room, asked) ?? []),
  );
  const doubt = doubts.find(({ proposal }) => proposal === 'right') ?? doubts[0];
  const { key } = own[0];
  return doubt ? { key, mark: 'check', ...doubt } : { key, mark: 'wrong' };
}
