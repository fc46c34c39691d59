import { merged } from '@/lib/objects';
import type { Room } from '@/lib/room/room';
import { changedSettings } from '@/lib/room/settings/host-settings';
import { askedRows, mediaNamedIn, settingEntries } from '../store/host-rows';
import type { Commit } from '../store/store';

/** The keys of the questions that a change uses up. Undo may shorten a room's list, but what was heard stays heard. */
export function newlyAsked(before: Room, after: Room): string[] {
  if (after.rehearsal || before.asked === after.asked) return [];
  const added = new Set(after.asked.filter((key, place) => key !== before.asked[place]));
  for (const key of before.asked) added.delete(key);
  return [...added];
}

/** Adds what a room's change means for the host, so that both are saved or neither is. */
export function withHostChanges(commit: Commit, before: Room, after: Room): Commit {
  const { at, head, put } = commit;
  const entries = after.rehearsal ? [] : settingEntries(changedSettings(before.preferences, after.preferences), at);
  const asked = askedRows(newlyAsked(before, after).map((key) => ({ key, at })));
  const media = mediaNamedIn([head, ...put.map(({ json }) => json)]);
  return entries.length + asked.length + media.length > 0
    ? merged(commit, { host: { entries, asked, media } })
    : commit;
}
