import { msg } from '@/lib/language/words';
import { MAX_FILE_BYTES, MAX_VIDEO_BYTES, MEDIA_TOO_LARGE, REQUEST_WITHIN, TOO_LARGE } from '@/lib/limits';
import type { RoomListing } from '@/lib/protocol';
import type { Findings, FoundQuestion, PackListing, ShortPreview } from '@/lib/questions/catalogue';
import type { Corrections } from '@/lib/questions/import/corrections';
import type { Mends } from '@/lib/questions/import/mends';
import type { Media, Question } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';
import { wantedLanguage } from '../_language/speech';
import { callApi, fetchApi, type Call } from '../_client/api';
import { download } from '../_client/download';
import { kept } from '../_client/kept';

/** Longer than the server gives a file. */
const PATIENCE = 90_000;

export const asHost = <T>(path: string, call?: Call) =>
  callApi<T>(path, { key: kept('host'), patience: PATIENCE, ...call });

const pathOf = (pack: string) => `/packs/${encodeURIComponent(pack)}`;

export interface Source {
  name: string;
  /** Where it was among what was dropped. */
  path: string;
  bytes: Blob;
  /** Pasted text is known to be UTF-8. */
  pasted: boolean;
}

/** Posts a question file, with what the host has done to it. */
export function sendSource<T>(
  route: string,
  { bytes, pasted }: Source,
  query: object,
  mends?: Mends,
): Promise<T | Refusal> {
  if (bytes.size > MAX_FILE_BYTES) return Promise.resolve(new Refusal('too-large', TOO_LARGE));
  const form = new FormData();
  form.set('file', bytes);
  form.set('mends', JSON.stringify(mends));
  return asHost<T>(`${route}?${new URLSearchParams({ pasted: String(pasted), ...query })}`, {
    body: mends ? form : bytes,
  });
}

export const previewSource = (source: Source, corrections: Corrections) =>
  sendSource<ShortPreview>('/packs/preview', source, { corrections: JSON.stringify(corrections) });

export const importSource = (source: Source, corrections: Corrections, mends: Mends, name: string) =>
  sendSource<PackListing>('/packs/import', source, { corrections: JSON.stringify(corrections), name }, mends);

export const listPacks = () => asHost<{ packs: PackListing[] }>('/packs');

export const createPack = (name: string, copyOf?: string) => asHost<PackListing>('/packs', { body: { name, copyOf } });

export const renamePack = (pack: string, name: string) =>
  asHost<PackListing>(pathOf(pack), { method: 'PATCH', body: { name } });

export const deletePack = (pack: string) => asHost<object>(pathOf(pack), { method: 'DELETE' });

export async function exportPack({ id, name }: PackListing): Promise<object> {
  const file = await fetchApi(`${pathOf(id)}/csv`, { key: kept('host'), patience: PATIENCE }, (response) =>
    response.blob(),
  );
  if (!(file instanceof Refusal)) download(file, `${name.replace(/\.\w{3,4}$/, '')}.csv`);
  return file;
}

export const findQuestions = (pack: string | undefined, words: string, offset: number) =>
  asHost<Findings>(`/packs/search?${new URLSearchParams({ ...(pack && { pack }), words, offset: String(offset) })}`);

/** A question that is being edited, or one to be added to a pack: by default at its end. */
export type Slot = FoundQuestion | { pack: string; before?: number };

const placeOf = ({ pack, place, digest }: FoundQuestion, more = '') =>
  `${pathOf(pack)}/questions/${place}${more}?was=${digest}`;

/** Null deletes it. */
export function putQuestion(slot: Slot, question: Question | null) {
  if ('place' in slot)
    return asHost<PackListing>(placeOf(slot), question ? { method: 'PUT', body: question } : { method: 'DELETE' });
  const before = slot.before === undefined ? '' : `&before=${slot.before}`;
  return asHost<PackListing>(`${pathOf(slot.pack)}/questions?once=true${before}`, { body: question ?? {} });
}

export const moveQuestion = (found: FoundQuestion, to: { pack?: string; place?: number }) =>
  asHost<PackListing>(placeOf(found, '/move'), { body: to });

export async function addMedia(file: File): Promise<Media | Refusal> {
  if (file.size > MAX_VIDEO_BYTES) return new Refusal('too-large', MEDIA_TOO_LARGE);
  const media = await asHost<Media>('/media', { body: file, patience: REQUEST_WITHIN + PATIENCE });
  if (media instanceof Refusal || media.kind !== 'picture') return media;
  // The server looks only at how a file begins. Better to find out now than on the projector.
  return createImageBitmap(file).then(
    () => media,
    () => new Refusal('bad-file', msg('This picture is damaged, and cannot be shown.')),
  );
}

/** Makes this the pack of whatever game a room starts off the cuff, in a new room if none is named. Gives the console's address. */
export async function playWith(pack: string, code: string | null): Promise<string | Refusal> {
  const room = code
    ? { code, operatorKey: kept(`operator.${code}`) }
    : await asHost<Pick<RoomListing, 'code' | 'operatorKey'>>('/rooms', { body: { language: wantedLanguage() } });
  if (room instanceof Refusal) return room;
  const chosen = await callApi(`/rooms/${encodeURIComponent(room.code)}/actions/room.chooseQuestions`, {
    key: room.operatorKey,
    body: { game: null, packs: [pack] },
  });
  return chosen instanceof Refusal ? chosen : `/console/${room.code}#key=${room.operatorKey}`;
}
