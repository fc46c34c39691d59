import type { Words } from '@/lib/language/words';
import type { LeagueList, LeagueView } from '@/lib/league/view';
import { Refusal } from '@/lib/refusal';
import { callApi, fetchApi, type Call } from '../_client/api';
import { download } from '../_client/download';
import { kept } from '../_client/kept';

export const listLeagues = () => callApi<LeagueList>('/leagues', { key: kept('host') });

export const createLeague = (name: string) => callApi<LeagueView>('/leagues', { key: kept('host'), body: { name } });

/** `path` follows the league's own. */
export const callLeague = (id: string, path = '', call: Call = {}) =>
  callApi<LeagueView>(`/leagues/${encodeURIComponent(id)}${path}`, { ...call, key: kept('host') });

/** Changes the league on the page. Resolves with the reason if it is refused. */
export type Change = (path: string, call: Call) => Promise<Words | null>;

/** Resolves with the reason if there is no file. */
export async function downloadLeague({ id, name }: LeagueView): Promise<Words | null> {
  // Reading it as text would drop the byte-order mark.
  const file = await fetchApi(`/leagues/${id}/csv`, { key: kept('host') }, (answer) => answer.blob());
  if (file instanceof Refusal) return file.message;
  download(file, `${name}.csv`);
  return null;
}
