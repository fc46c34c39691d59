import { MAX_FILE_BYTES, MAX_SHOW_FILE_BYTES, SHOW_FILE_TOO_LARGE, TOO_LARGE } from '@/lib/limits';
import { tidy } from '@/lib/questions/import/rows';
import { Refusal } from '@/lib/refusal';
import type { Item } from '@/lib/room/rounds/state';
import { LONGEST } from '@/lib/room/stage/state';
import type { KeptShow, ShowList } from '@/lib/shows/prepared';
import type { Stock } from '@/lib/shows/stock';
import type { ImportedRounds } from '@/lib/shows/workbook';
import { shortened } from '@/lib/words';
import { callApi, fetchApi } from '../_client/api';
import { download } from '../_client/download';
import { kept } from '../_client/kept';
import { asHost } from '../_packs/calls';
import { sourceOf, UNREADABLE } from '../_packs/use-sources';

const pathOf = (show: string) => `/shows/${encodeURIComponent(show)}`;

export const listShows = () => asHost<ShowList>('/shows');

export const findShow = (id: string) => asHost<KeptShow>(pathOf(id));

export const createShow = (show: object) => asHost<KeptShow>('/shows', { body: show });

export const addBundledShow = (id: string) => asHost<KeptShow>(`/shows/bundled/${id}`, { body: {} });

const SHOW_FILE = '.showcaller';

/** Milliseconds. A file can hold a gigabyte of video. */
const FOR_A_FILE = 600_000;

/** Mail programs and browsers can add ".zip" to its name. */
export const isShowFile = ({ name }: File): boolean => /\.(showcaller|zip)$/i.test(name);

export async function exportShow(id: string, name: string): Promise<object> {
  const file = await fetchApi(`${pathOf(id)}/file`, { key: kept('host'), patience: FOR_A_FILE }, (answer) =>
    answer.blob(),
  );
  if (!(file instanceof Refusal)) download(file, name + SHOW_FILE);
  return file;
}

export async function importShow(file: File): Promise<KeptShow | Refusal> {
  if (file.size > MAX_SHOW_FILE_BYTES) return new Refusal('too-large', SHOW_FILE_TOO_LARGE);
  return asHost<KeptShow>('/shows/file', { body: file, patience: FOR_A_FILE });
}

/** With the usual patience, so that a save that hangs is soon tried again. */
export const replaceShow = (id: string, revision: number, show: object) =>
  callApi<KeptShow>(`${pathOf(id)}?revision=${revision}`, { key: kept('host'), method: 'PUT', body: show });

export const deleteShow = (id: string) => asHost<object>(pathOf(id), { method: 'DELETE' });

export const createRoom = (show: string, rehearsal: boolean) =>
  asHost<{ code: string; operatorKey: string }>('/rooms', { body: { show, rehearsal } });

export const saveAsShow = (code: string, name: string) => asHost<KeptShow>(`/rooms/${code}/show`, { body: { name } });

/** A room knows its own running order, and what it has asked. */
export const stockOf = (items: Item[], code?: string) =>
  code
    ? callApi<Stock>(`/rooms/${code}/stock`, { key: kept(`operator.${code}`) })
    : asHost<Stock>('/shows/stock', { body: { items } });

export type Imported = ImportedRounds & { name: string };

export async function importRounds(file: File): Promise<Imported | Refusal> {
  const name = shortened(tidy(file.name.replace(/\.\w+$/, '')), LONGEST.title) || 'Questions';
  const source =
    file.size > MAX_FILE_BYTES ? new Refusal('too-large', TOO_LARGE) : await sourceOf(file).catch(() => UNREADABLE);
  const read =
    source instanceof Refusal
      ? source
      : await asHost<ImportedRounds>(`/shows/rounds?${new URLSearchParams({ name })}`, { body: source.bytes });
  return read instanceof Refusal ? new Refusal(read.code, `${file.name}: ${read.message}`) : { ...read, name };
}
