import { msg } from '@/lib/language/words';
import { MAX_SAVE_BYTES } from '@/lib/limits';
import type { SavePreview } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import { LOAD_GAME } from '@/lib/room/saves/actions';
import type { Takers } from '@/lib/room/saves/takers';
import { say } from '../_language/say';
import { callApi, fetchApi } from '../_client/api';
import { download } from '../_client/download';
import { newId } from '../_client/ids';
import { kept } from '../_client/kept';

// Files go over HTTP, which keeps them off the socket that the show's presses use.

const keyOf = (code: string) => kept(`operator.${code}`);

/** Resolves with the reason if there is no file. */
export async function downloadSave(code: string, game: string): Promise<string | null> {
  const file = await fetchApi(`/rooms/${code}/save`, { key: keyOf(code) }, (response) => response.blob());
  if (file instanceof Refusal) return say(file.message);
  // Sweden writes dates so that they sort.
  const when = new Date().toLocaleString('sv-SE', { dateStyle: 'short', timeStyle: 'short' }).replace(':', '.');
  download(file, `${game} ${when}.showcaller.json`);
  return null;
}

export async function checkSave(code: string, file: File): Promise<SavePreview | Refusal> {
  if (file.size > MAX_SAVE_BYTES)
    return new Refusal(
      'too-large',
      msg('A saved game is at most {most} MB, so this is not one.', { most: MAX_SAVE_BYTES / 1e6 }),
    );
  return callApi<SavePreview>(`/rooms/${code}/save/check`, { key: keyOf(code), body: file });
}

export async function loadSave(code: string, file: object, seats: Takers): Promise<string | null> {
  const loaded = await callApi(`/rooms/${code}/actions/${LOAD_GAME}`, {
    key: keyOf(code),
    body: { file, seats },
    attempt: newId(),
  });
  return loaded instanceof Refusal ? say(loaded.message) : null;
}
