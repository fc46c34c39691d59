import { msg } from '../../language/words';
import type { Say } from '../../language/translator';

// Which one screen plays the room's sound. Like all presence this is never saved: only the operator's choice is.

/** What a screen that could play the sound says of itself. */
export interface SpeakerReport {
  /** The same after a reload. */
  id: string;
  kind: 'display' | 'overlay' | 'console';
  /** False until the browser has had the click that it wants. */
  unlocked: boolean;
  /** The ids of the host's files that it could not decode. */
  unplayable: string[];
}

/** Plain JSON, with `connected` in order of arrival. */
export interface SpeakerRoll {
  connected: (SpeakerReport & { screen: string })[];
  /** In the order that they were first seen, so that a screen that reloads keeps its name and its claim. */
  known: Pick<SpeakerReport, 'id' | 'kind'>[];
}

export interface Speaker extends SpeakerReport {
  label: string;
  sounding: boolean;
}

export const NO_SPEAKERS: SpeakerRoll = { connected: [], known: [] };

/** How many screens that have gone are remembered. */
const REMEMBERED = 20;

const LABELS = {
  display: (number: number) => msg('Display {number}', { number }),
  overlay: (number: number) => msg('Overlay {number}', { number }),
  console: (number: number) => msg('Console {number}', { number }),
};

export function withSpeaker({ connected, known }: SpeakerRoll, screen: string, report: SpeakerReport): SpeakerRoll {
  const { id, kind } = report;
  const place = connected.findIndex((one) => one.screen === screen);
  const here = connected.toSpliced(place < 0 ? connected.length : place, 1, { ...report, screen });
  const present = new Set(here.map((one) => one.id));
  const forgotten = known.filter((one) => !present.has(one.id)).slice(0, -REMEMBERED);
  const kept = known.filter((one) => !forgotten.includes(one));
  return { connected: here, known: kept.some((one) => one.id === id) ? kept : [...kept, { id, kind }] };
}

export const withoutSpeaker = (roll: SpeakerRoll, screen: string): SpeakerRoll =>
  roll.connected.some((one) => one.screen === screen)
    ? { ...roll, connected: roll.connected.filter((one) => one.screen !== screen) }
    : roll;

/** One for each id. A reload can leave a dead socket behind and a duplicated tab shares its id, so the latest counts. */
function candidates({ connected, known }: SpeakerRoll) {
  const latest = new Map(connected.map((one) => [one.id, one]));
  return known.flatMap(({ id }) => latest.get(id) ?? []);
}

/** The chosen screen while it is here. Otherwise the first display that can be heard, or failing that the first. */
export function soundingScreen(roll: SpeakerRoll, chosen: string | null): string | null {
  const all = candidates(roll);
  const displays = all.filter(({ kind }) => kind === 'display');
  const found = all.find(({ id }) => id === chosen) ?? displays.find(({ unlocked }) => unlocked) ?? displays[0];
  return found?.screen ?? null;
}

export function listSpeakers(roll: SpeakerRoll, chosen: string | null, say: Say): Speaker[] {
  const sounding = soundingScreen(roll, chosen);
  return candidates(roll).map(({ screen, ...report }) => {
    const number = roll.known.filter(({ kind }) => kind === report.kind).findIndex(({ id }) => id === report.id) + 1;
    return { ...report, label: say(LABELS[report.kind](number)), sounding: screen === sounding };
  });
}
