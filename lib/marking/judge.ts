import { memo } from '../memo';
import type { Question } from '../questions/question';
import { formOf, spellingsOf, type Form } from './key';
import { doubtOver, type Doubt } from './likeness';
import { tokensOf } from './tokens';

/** What a typed answer is before anyone has looked at it. Answers with one `key` are one group. */
export type Judgement = { key: string } & ({ mark: 'right' | 'wrong' } | ({ mark: 'check' } & Doubt));

type Asked = Pick<Question, 'text' | 'answer' | 'accepted'>;

const standards = memo<{ forms: Form[]; asked: ReadonlySet<string> }>();

const standardOf = (question: Asked) =>
  standards(question, [], () => ({
    forms: [question.answer, ...(question.accepted ?? [])].flatMap(spellingsOf).map(formOf),
    asked: new Set(tokensOf(question.text)),
  }));

/** Right only if it equals an accepted answer. Whatever is merely like one is left to a person. */
export function judge(question: Asked, answer: string): Judgement {
  const { forms, asked } = standardOf(question);
  const given = formOf(answer);
  const same = forms.find(({ key, literal }) => key === given.key || literal === given.literal);
  if (same) return { key: same.key, mark: 'right' };
  const doubts = forms.flatMap((form) => doubtOver(given, form, asked) ?? []);
  const doubt = doubts.find(({ proposal }) => proposal === 'right') ?? doubts[0];
  return doubt ? { key: given.key, mark: 'check', ...doubt } : { key: given.key, mark: 'wrong' };
}
