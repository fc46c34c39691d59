import { MAX_FILE_BYTES, TOO_LARGE } from '@/lib/limits';
import { tidy } from '@/lib/questions/import/rows';
import { Refusal } from '@/lib/refusal';
import type { Item } from '@/lib/room/rounds/state';
import { LONGEST } from '@/lib/room/stage/state';
import type { KeptShow, ShowList } from '@/lib/shows/prepared';
import type { Stock } from '@/lib/shows/stock';
import type { ImportedRounds } from '@/lib/shows/workbook';
import { shortened } from '@/lib/words';
import { callApi } from '../_client/api';
import { kept } from '../_client/kept';
import { asHost } from '../_packs/calls';
import { sourceOf, UNREADABLE } from '../_packs/use-sources';

const pathOf = (show: string) => `/shows/${encodeURIComponent(show)}`;

export const listShows = () => asHost<ShowList>('/shows');

export const findShow = (id: string) => asHost<KeptShow>(pathOf(id));

export const createShow = (show: object) => asHost<KeptShow>('/shows', { body: show });

export const addBundledShow = (id: string) => asHost<KeptShow>(`/shows/bundled/${id}`, { body: {} });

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
