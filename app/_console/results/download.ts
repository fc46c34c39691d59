import { Refusal } from '@/lib/refusal';
import { say, t } from '../../_language/say';
import { fetchApi } from '../../_client/api';
import { download } from '../../_client/download';
import { kept } from '../../_client/kept';

/** Resolves with the reason if there is no file. `path` is under the room's. */
export async function downloadCsv(code: string, path: string, name: string): Promise<string | null> {
  // Reading it as text would drop the byte-order mark.
  const file = await fetchApi(`/rooms/${code}/${path}`, { key: kept(`operator.${code}`) }, (answer) => answer.blob());
  if (file instanceof Refusal) return say(file.message);
  download(file, `${name} ${new Date().toLocaleDateString('sv-SE')} ${code}.csv`);
  return null;
}

export const downloadResults = (code: string) => downloadCsv(code, 'results', t('file name|results'));
