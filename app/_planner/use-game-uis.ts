import { useEffect, useState } from 'react';
import { screens } from '../_games';
import type { ConsoleUi } from '../_games/screens';

/** Each game's forms and summary: missing while they load, and null if they could not be fetched. */
export type GameUis = Record<string, ConsoleUi | null | undefined>;

export function useGameUis(): GameUis {
  const [uis, setUis] = useState<GameUis>({});
  useEffect(() => {
    for (const [game, load] of Object.entries(screens)) {
      const settle = (ui: ConsoleUi | null) => setUis((known) => ({ ...known, [game]: ui }));
      load.console().then(settle, () => settle(null));
    }
  }, []);
  return uis;
}
