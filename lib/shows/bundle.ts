import { z } from 'zod';
import { parseParams } from '../params';
import { checkQuestion } from '../questions/check';
import { LONGEST_PACK_NAME, type Question } from '../questions/question';
import { draftSchema } from '../questions/schema';
import { Refusal } from '../refusal';
import type { Site } from '../room/room';
import { MAX_ITEMS } from '../room/rounds/items';
import { prepareShow, type PreparedShow } from './prepared';

// A bundle is a show with its own questions. Its packs, pictures and clips have ids that mean something only inside it.

const question = draftSchema.transform((draft, context) => {
  const checked = checkQuestion(draft);
  if (typeof checked !== 'string') return checked;
  context.addIssue(checked);
  return z.NEVER;
});

const bundleSchema = z.strictObject({
  format: z.literal('showcaller-show'),
  version: z.literal(1),
  show: z.unknown(),
  packs: z
    .array(
      z.strictObject({ id: z.string(), name: z.string().min(1).max(LONGEST_PACK_NAME), questions: z.array(question) }),
    )
    .max(MAX_ITEMS),
});

export interface Bundle {
  show: PreparedShow;
  packs: { id: string; name: string; questions: Question[] }[];
}

export function readBundle(written: unknown, games: Site['games']): Bundle | Refusal {
  const bundle = parseParams(bundleSchema, written);
  if (bundle instanceof Refusal) return bundle;
  const show = prepareShow(bundle.show, games);
  return show instanceof Refusal ? show : { show, packs: bundle.packs };
}

export const mediaIn = ({ packs }: Bundle): string[] => [
  ...new Set(packs.flatMap(({ questions }) => questions.flatMap(({ media }) => media?.id ?? []))),
];

/** From a bundle's own ids to the library's. */
type Ids = ReadonlyMap<string, string>;

export const withMediaIds = (questions: Question[], ids: Ids): Question[] =>
  questions.map((one) =>
    one.media ? { ...one, media: { ...one.media, id: ids.get(one.media.id) ?? one.media.id } } : one,
  );

export const withPackIds = (show: PreparedShow, ids: Ids): PreparedShow => ({
  ...show,
  items: show.items.map((item) =>
    item.kind === 'round' && item.questions?.packs
      ? { ...item, questions: { ...item.questions, packs: item.questions.packs.map((id) => ids.get(id) ?? id) } }
      : item,
  ),
});
