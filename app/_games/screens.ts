import type { ComponentType } from 'react';
import type { GameView } from '@/lib/protocol';
import type { Score } from '../_client/sound/score';
import type { SetDesign } from '../_display/sets/design';
import type { OverlayUi } from '../_overlay/graphics';

// What a game gives the three shells. Each is loaded apart, so a phone fetches nothing but its own.

export type Options = Record<string, unknown>;

export interface SetupProps {
  options: Options;
  /** Resolves with the reason if they are refused. */
  onChange: (options: Options) => Promise<string | null>;
}

/** The teams that the room would give the next round. `fixed` is an evening of teams, whose number no round changes. */
export interface RoomTeams {
  count: number;
  fixed: boolean;
}

export interface ConsoleUi<View = unknown> {
  /** One line on the game, for the lobby, in the page's language. A planner cannot know the `teams`. */
  summary(options: Options, teams?: RoomTeams): string;
  Panel: ComponentType<{ game: View & GameView }>;
  /** Changes the next game's options. */
  Setup: ComponentType<SetupProps>;
  /** Changes the game that is being played. */
  Settings: ComponentType<{ game: View & GameView }>;
  /** For a game with a `review`: every answer of a round, by its id. */
  Report?: ComponentType<{ round: string }>;
  /** Actions whose buttons the panel draws itself. The shell draws the rest. */
  placed: readonly string[];
}

export interface DisplayUi<View = unknown> {
  Scene: ComponentType<{ game: View & GameView }>;
  set: SetDesign;
  score: Score;
  overlay: OverlayUi<View>;
}

export interface PhoneUi<View = unknown, Seat = unknown> {
  /** `seat` is null for the audience, unless it plays along. */
  Pad: ComponentType<{ game: View & GameView; seat: Seat | null; me: string }>;
}

export interface GameUis {
  console: ConsoleUi;
  display: DisplayUi;
  phone: PhoneUi;
}

export type GameScreens = { [Name in keyof GameUis]: () => Promise<GameUis[Name]> };

/** The game's id picks both its view and its screens, which is what makes the cast safe. */
export function gameScreens<View, OperatorView, Seat, Shown = View>(load: {
  console: () => Promise<{ default: ConsoleUi<OperatorView> }>;
  display: () => Promise<{ default: DisplayUi<Shown> }>;
  phone: () => Promise<{ default: PhoneUi<View, Seat> }>;
}): GameScreens {
  return {
    console: async () => (await load.console()).default as ConsoleUi,
    display: async () => (await load.display()).default as DisplayUi,
    phone: async () => (await load.phone()).default as PhoneUi,
  };
}
