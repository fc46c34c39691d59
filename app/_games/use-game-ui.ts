import { useDownload } from '../_client/use-download';
import { screens } from '.';
import type { GameUis } from './screens';

/** A game's UI for one screen, or null while it loads. */
export function useGameUi<Name extends keyof GameUis>(game: string, name: Name): GameUis[Name] | null {
  // An unknown game means that the server has been upgraded, and fails like a lost download.
  return useDownload<GameUis[Name]>(`${game} ${name}`, () => screens[game]?.[name]());
}
