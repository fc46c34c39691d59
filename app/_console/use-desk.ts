import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { OperatorView } from '@/lib/protocol';
import type { Desk, DeskState } from './desk';

export const DeskContext = createContext<{ desk: Desk; view: OperatorView } | null>(null);

export function useDesk() {
  const found = use(DeskContext);
  if (!found) throw new Error('This component belongs inside the console.');
  return found;
}

/** A game's Setup is also drawn by the planner, where there may be no room, or one whose seats are another game's. */
export function useDeskSeating(game: string) {
  const found = use(DeskContext);
  return found?.view.setup.game === game ? found : null;
}

export const useDeskState = <T>(select: (state: DeskState) => T): T => useStore(useDesk().desk.state, select);
