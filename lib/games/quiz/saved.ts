import { z } from 'zod';
import { asIssue } from '../../params';
import { msg, type Words } from '../../language/words';
import type { PersonId } from '../../engine/action';
import { faultInLineup, savedLineup, sideCount } from '../../engine/sides';
import { LANGUAGES, PSEUDO, type Language } from '../../language/languages';
import { ENGLISH } from '../../marking/lexicon';
import { SHORT_ANSWER_LENGTH, MAX_PHONE_OPTIONS } from '../../questions/question';
import { questionSchema } from '../../questions/schema';
import { Refusal } from '../../refusal';
import { stoppedCountdown } from '../../timing/schema';
import { MAX_PICKED } from './actions/marking';
import { optionsOf, shownOf } from './asked';
import { readAnswer } from './reading';
import { clashes, MAX_PLAYERS, NO_SPEED_IN_A_PUB, RANGES, settingsSchema } from './settings';
import { MARKS, PHASES, type Asked, type Given, type Quiz } from './state';

const count = z.int().min(0).max(1_000_000);
const typed = z
  .string()
  .min(1)
  .max(2 * SHORT_ANSWER_LENGTH);
const id = z.string().regex(/^q[\da-z]{1,7}$/);
const duration = z.number().min(0).max(86_400_000);

const given = z.strictObject({
  answer: z.union([typed, z.array(count).max(MAX_PHONE_OPTIONS)]),
  side: count,
  nth: count,
  at: z.number().min(0),
  took: duration,
});

const asked = z.strictObject({
  question: questionSchema,
  shuffled: z.array(typed).nullable(),
  id: id.nullable(),
  language: z.enum([...Object.keys(LANGUAGES), PSEUDO] as Language[]),
  allowed: duration.nullable(),
  entered: z.array(given).max(MAX_PLAYERS),
  marks: z.array(z.strictObject({ answer: typed, mark: z.enum(MARKS) })),
  picked: z.array(typed).max(MAX_PICKED),
  voided: z.boolean(),
});

function faultInAsked(state: Quiz, one: Asked): Words | false {
  const { kind, options = [] } = one.question;
  const items = (list: string[] | null) => JSON.stringify(list?.toSorted() ?? null);
  if (options.length > MAX_PHONE_OPTIONS || items(one.shuffled) !== items(kind === 'order' ? options : null))
    return msg('A question’s options do not fit it.');
  const unfit = ({ answer, side }: Given) =>
    side >= sideCount(state) ||
    (typeof answer === 'string') === optionsOf(one).length > 0 ||
    readAnswer(one, answer, one.language === 'en' ? ENGLISH : null) instanceof Refusal;
  const all = [...one.entered, ...state.sheets.flatMap((sheet) => sheet?.answers[one.id ?? ''] ?? [])];
  return all.some(unfit) && msg('An answer does not fit its question.');
}

function isInOrder(state: Quiz): boolean {
  const { phase, at, revealed, asked } = state;
  const shown = shownOf(state).length;
  if (new Set(asked.slice(0, shown).flatMap((one) => one.id ?? [])).size < shown) return false;
  if (revealed > shown || state.rankedAfter.some((after) => after > revealed)) return false;
  if (phase === 'lineUp') return shown === 0;
  if (phase === 'over') return revealed === asked.length;
  if (phase === 'revealed' || phase === 'standings') return revealed === at + 1;
  return at < shown && (phase === 'open' ? at >= revealed : at === revealed);
}

function faultIn(state: Quiz): Words | false {
  if (clashes(state.settings)) return NO_SPEED_IN_A_PUB;
  if (state.sheets.length !== state.players.length) return msg('Each player needs one sheet of answers.');
  if (!isInOrder(state)) return msg('The question in hand does not fit those that were shown.');
  return faultInLineup(state) || (state.asked.map((one) => faultInAsked(state, one)).find(Boolean) ?? false);
}

const state = (person: z.ZodType<PersonId, string>): z.ZodType<Quiz> =>
  z
    .strictObject({
      ...savedLineup(person, MAX_PLAYERS),
      phase: z.enum(PHASES),
      settings: settingsSchema,
      sheets: z.array(z.strictObject({ answers: z.record(id, given), away: z.array(id) }).nullable()),
      asked: z.array(asked).max(RANGES.questions.max),
      at: count,
      revealed: count,
      rankedAfter: z.tuple([count, count]),
      clock: stoppedCountdown.nullable(),
      closedAt: z.null(),
      ranDry: z.boolean(),
      serial: count,
    })
    .superRefine((parsed, context) => {
      const fault = faultIn(parsed);
      if (fault) context.addIssue(asIssue(fault));
    });

/** Version 1 read every answer in English. */
export function withLanguages(older: unknown): unknown {
  const parsed = z.looseObject({ asked: z.array(z.looseObject({})) }).safeParse(older);
  if (!parsed.success) return older;
  return { ...parsed.data, asked: parsed.data.asked.map((one) => ({ ...one, language: 'en' })) };
}

export const saved = { state, seats: ({ players }: Quiz) => ({ player: players }) };
