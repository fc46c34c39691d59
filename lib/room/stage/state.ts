import { msg } from '../../language/words';
import type { Countdown } from '../../timing/countdown';

// How the show looks and sounds, and what stands in front of the game. Plain data, so that any screen can import it.

export const THEMES = {
  studio: msg('theme|Studio'),
  theatre: msg('theme|Theatre'),
  arcade: msg('theme|Arcade'),
  classroom: msg('theme|Classroom'),
  contrast: msg('Washed-out projector'),
} as const;

export type Theme = keyof typeof THEMES;

export interface Brand {
  /** Empty for none. */
  title: string;
  /** A picture's id. */
  logo: string | null;
  theme: Theme;
}

/** Each from 0 to 100. */
export interface Volumes {
  music: number;
  effects: number;
  clips: number;
}

/** The part of the preferences that the audience sees and hears. */
export interface Branding {
  brand: Brand;
  volumes: Volumes;
  /** The host's files, by the sound that each replaces, such as `room.effects.joined`. */
  ownSounds: Record<string, { id: string; name: string }>;
}

export const DEFAULT_BRANDING: Branding = {
  brand: { title: '', logo: null, theme: 'studio' },
  volumes: { music: 70, effects: 100, clips: 100 },
  ownSounds: {},
};

/** An interval of the running order can have a message of its own. */
export type Holding = { screen: 'soon' } | { screen: 'interval'; clock: Countdown; message?: string };

export interface Staging {
  holding: Holding | null;
  blackout: boolean;
  messages: Record<Holding['screen'], string>;
  /** How long the next interval is. */
  minutes: number;
  /** The one that the operator types. */
  lowerThird: { title: string; detail: string; shown: boolean };
  /** The screen that the operator chose for sound. Null leaves it to a display. */
  speaker: string | null;
}

export const BARE_STAGE: Staging = {
  holding: null,
  blackout: false,
  messages: { soon: '', interval: '' },
  minutes: 10,
  lowerThird: { title: '', detail: '', shown: false },
  speaker: null,
};

export const MAX_INTERVAL_MINUTES = 180;

/** In UTF-16 units, as a text field's `maxLength` counts. */
export const LONGEST = { title: 60, message: 140, fileName: 120 };

/** What displays and phones alike know of it. */
export interface StageView {
  brand: Brand;
  holding: (Holding & { message: string }) | null;
  blackout: boolean;
}

export const HOLDING_TITLES = { soon: msg('Starting soon'), interval: msg('Interval') };

/** While it is, the game's clocks, bots and phones wait. */
export const isHeld = ({ holding, blackout }: Pick<Staging, 'holding' | 'blackout'>): boolean =>
  blackout || holding !== null;

/** True for the files that anyone with the room's code may fetch. */
export const usesMedia = ({ brand, ownSounds }: Branding, media: string): boolean =>
  brand.logo === media || Object.values(ownSounds).some(({ id }) => id === media);
