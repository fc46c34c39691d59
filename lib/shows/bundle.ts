import { titleOf } from '../room/rounds/state';
import type { Say } from '../language/translator';
import { isPhrase, msg, type Words } from '../language/words';
import { z } from 'zod';
import { asIssue, parseParams } from '../params';
import { checkQuestion } from '../questions/check';
import { chosenPacks, USUAL_CHOICE } from '../questions/choice';
import { MAX_QUESTIONS_PER_FILE } from '../questions/import/rows';
import { LONGEST_PACK_NAME, type Media, type Question } from '../questions/question';
import { draftSchema } from '../questions/schema';
import { Refusal } from '../refusal';
import type { Site } from '../room/room';
import { shortened } from '../words';
import { prepareShow, type PreparedShow } from './prepared';

// A bundle is a show with its own questions. Its packs, pictures and clips have ids that mean something only inside it.

const question = draftSchema.transform((draft, context) => {
  const checked = checkQuestion(draft);
  if (!isPhrase(checked)) return checked;
  context.addIssue(asIssue(checked));
  return z.NEVER;
});

const FORMAT = 'showcaller-show';
const VERSION = 1;

/** Read first, so that a newer one is not taken for a damaged one. */
const labelSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });

const bundleSchema = labelSchema.extend({
  show: z.unknown(),
  packs: z.array(
    z.strictObject({ id: z.string(), name: z.string().min(1).max(LONGEST_PACK_NAME), questions: z.array(question) }),
  ),
});

const TOO_MANY = new Refusal(
  'too-large',
  msg(
    'A show’s file holds up to {most, plural, one {# question} other {# questions}}. Choose smaller packs for its rounds.',
    { most: MAX_QUESTIONS_PER_FILE },
  ),
);

export const NOT_A_SHOW = new Refusal(
  'bad-file',
  msg('That is not a show’s file. Make one with “Save as a file”, beside a show.'),
);

export const damaged = (why: Words) =>
  new Refusal('bad-file', msg('The show’s file is damaged: {why} Save or copy it again.', { why }));

const sizeOf = ({ packs }: Bundle) => packs.reduce((sum, { questions }) => sum + questions.length, 0);

export interface Bundle {
  show: PreparedShow;
  packs: { id: string; name: string; questions: Question[] }[];
}

export const writeBundle = (bundle: Bundle): string => JSON.stringify({ format: FORMAT, version: VERSION, ...bundle });

export function readBundle(written: unknown, games: Site['games'], say: Say): Bundle | Refusal {
  const { data: label } = labelSchema.safeParse(written);
  if (!label) return NOT_A_SHOW;
  if (label.version > VERSION)
    return new Refusal('bad-file', msg('That show is from a newer Showcaller. Update this one to open it.'));
  const read = parseParams(bundleSchema, written);
  if (read instanceof Refusal) return damaged(read.message);
  const show = prepareShow(read.show, games, say);
  if (show instanceof Refusal) return show;
  const bundle = { show, packs: read.packs };
  return sizeOf(bundle) > MAX_QUESTIONS_PER_FILE ? TOO_MANY : bundle;
}

/** Each round names its packs, since those that it would get by default may not be the same elsewhere. */
export function bundleOf(show: PreparedShow, { games, library }: Site): Bundle | Refusal {
  const used = new Map<string, Bundle['packs'][number]>();
  const items = show.items.map((item) => {
    if (item.kind !== 'round' || !games.find(({ id }) => id === item.game)?.questions) return item;
    const choice = item.questions ?? USUAL_CHOICE;
    const packs = chosenPacks(library.packs, choice).map(({ id, name, questions }) => {
      const own = used.get(id) ?? {
        id: `pack-${used.size + 1}`,
        name: shortened(name, LONGEST_PACK_NAME),
        questions: [...questions],
      };
      used.set(id, own);
      return own.id;
    });
    return { ...item, questions: { ...choice, packs } };
  });
  const bundle = { show: { ...show, items }, packs: [...used.values()] };
  return sizeOf(bundle) > MAX_QUESTIONS_PER_FILE ? TOO_MANY : bundle;
}

/** The ids of its pictures and clips, each with what it is for. */
export function mediaIn({ show: { brand, items }, packs }: Bundle): Map<string, Words> {
  const questions = packs.flatMap((pack) => pack.questions);
  const asked = questions.flatMap(({ text, media }) =>
    media ? [[media.id, msg('“{text}”', { text: shortened(text, 60) })] as const] : [],
  );
  const slides = items.flatMap((item) =>
    item.kind === 'slide' && item.media
      ? [[item.media.id, msg('the picture or clip of|the slide “{title}”', { title: titleOf(item) })] as const]
      : [],
  );
  return new Map([
    ...(brand.logo ? [[brand.logo, msg('the picture or clip of|the logo')] as const] : []),
    ...slides,
    ...asked,
  ]);
}

/** From a bundle's own ids to the library's. */
type Ids = ReadonlyMap<string, string>;

const withMediaId = <T extends { media?: Media }>(one: T, ids: Ids): T =>
  one.media ? { ...one, media: { ...one.media, id: ids.get(one.media.id) ?? one.media.id } } : one;

export const withMediaIds = (questions: Question[], ids: Ids): Question[] =>
  questions.map((one) => withMediaId(one, ids));

export const withIds = (show: PreparedShow, ids: Ids, media: Ids): PreparedShow => ({
  ...show,
  brand: show.brand.logo ? { ...show.brand, logo: media.get(show.brand.logo) ?? null } : show.brand,
  items: show.items.map((item) => {
    if (item.kind === 'slide') return withMediaId(item, media);
    return item.kind === 'round' && item.questions?.packs
      ? { ...item, questions: { ...item.questions, packs: item.questions.packs.map((id) => ids.get(id) ?? id) } }
      : item;
  }),
});
