import { useDownload } from '../_client/use-download';
import { fetchPhrases } from '../_language/speech';
import { screens } from '.';
import type { GameUis } from './screens';

/** A game's UI for one screen, or null while it loads. */
export function useGameUi<Name extends keyof GameUis>(game: string, name: Name): GameUis[Name] | null {
  // An unknown game means that the server has been upgraded, and fails like a lost download.
  return useDownload<GameUis[Name]>(`${game} ${name}`, async () => {
    const [ui] = await Promise.all([screens[game]?.[name](), name === 'phone' && fetchPhrases(`phone-${game}`)]);
    return ui ?? Promise.reject(new Error(`There is no game called "${game}".`));
  });
}
