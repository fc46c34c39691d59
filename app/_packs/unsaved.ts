import { create } from 'zustand';
import type { Slot } from './calls';
import type { Draft } from './draft';

/** What was being typed when its editor was closed without Save or Cancel. */
export const useUnsaved = create<Record<string, { slot: Slot; draft: Draft } | undefined>>(() => ({}));

export const slotKey = (slot: Slot): string => `${slot.pack} ${'digest' in slot ? slot.digest : 'new'}`;

export const keepUnsaved = (slot: Slot, draft: Draft | null): void =>
  useUnsaved.setState({ [slotKey(slot)]: draft ? { slot, draft } : undefined });
