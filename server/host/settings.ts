import { z } from 'zod';
import { MAX_KEEP_DAYS } from '@/lib/limits';
import { DEFAULT_PREFERENCES, type Preferences } from '@/lib/room/room';
import { brandSetting, withSettings } from '@/lib/room/settings/host-settings';
import type { Brand } from '@/lib/room/stage/state';
import type { Instant } from '@/lib/timing/time';
import { PREFERENCE, readSettings, settingEntries } from '../store/host-rows';
import { ifSound } from '../store/shapes';
import type { Archive } from '../store/store';

// These are read from the store each time, so every server of a cluster has the latest.

/** What a new room starts with. */
export const hostPreferences = async (archive: Archive): Promise<Preferences> =>
  withSettings(DEFAULT_PREFERENCES, readSettings(await archive.entries(PREFERENCE)));

export async function setDefaultBrand(archive: Archive, brand: Brand, at: Instant): Promise<void> {
  for (const entry of settingEntries([brandSetting(brand)], at)) await archive.putEntry(entry);
}

const KEEP_DAYS = { kind: 'host', id: 'keepDays' };

/** How many days a room is kept after its last change. Null is for ever. */
export const keepDaysSchema = z.int().min(1).max(MAX_KEEP_DAYS).nullable();

export async function keepDays(archive: Archive): Promise<number | null> {
  const entry = await archive.entry(KEEP_DAYS.kind, KEEP_DAYS.id);
  return entry && ifSound(() => keepDaysSchema.parse(JSON.parse(entry.json)));
}

export const setKeepDays = (archive: Archive, days: number | null): Promise<void> =>
  archive.putEntry({ ...KEEP_DAYS, json: JSON.stringify(days) });
