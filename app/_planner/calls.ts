import { MAX_SHOW_FILE_BYTES, MAX_ZIP_BYTES, SHOW_FILE_TOO_LARGE } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import type { Item } from '@/lib/room/rounds/state';
import type { KeptShow, ShowList } from '@/lib/shows/prepared';
import type { Stock } from '@/lib/shows/stock';
import { wantedLanguage } from '../_language/speech';
import { callApi, fetchApi } from '../_client/api';
import { download } from '../_client/download';
import { kept } from '../_client/kept';
import { asHost } from '../_packs/calls';
import { entriesOf, isZip } from '../_packs/import/gather';

const pathOf = (show: string) => `/shows/${encodeURIComponent(show)}`;

export const listShows = () => asHost<ShowList>('/shows');

export const findShow = (id: string) => asHost<KeptShow>(pathOf(id));

export const createShow = (show: object) => asHost<KeptShow>('/shows', { body: show });

export const addBundledShow = (id: string) => asHost<KeptShow>(`/shows/bundled/${id}`, { body: {} });

const SHOW_FILE = '.showcaller';

/** Milliseconds. A file can hold a gigabyte of video. */
const FOR_A_FILE = 600_000;

/** Mail programs and browsers can add ".zip" to its name. Another zip holds a workbook and its media. */
export async function isShowFile(file: File): Promise<boolean> {
  if (!isZip(file)) return file.name.toLowerCase().endsWith(SHOW_FILE);
  const holdsShow = (zip: ArrayBuffer) => entriesOf(new Uint8Array(zip)).some(({ name }) => name === 'show.json');
  // The server says what is wrong with one that cannot be listed here.
  return (
    file.size > MAX_ZIP_BYTES ||
    file
      .arrayBuffer()
      .then(holdsShow)
      .catch(() => true)
  );
}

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
  asHost<{ code: string; operatorKey: string }>('/rooms', { body: { show, rehearsal, language: wantedLanguage() } });

export const saveAsShow = (code: string, name: string) => asHost<KeptShow>(`/rooms/${code}/show`, { body: { name } });

/** A room knows its own running order, and what it has asked. */
export const stockOf = (items: Item[], code?: string) =>
  code
    ? callApi<Stock>(`/rooms/${code}/stock`, { key: kept(`operator.${code}`) })
    : asHost<Stock>('/shows/stock', { body: { items } });
