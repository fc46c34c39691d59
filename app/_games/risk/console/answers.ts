import type { Card } from '@/lib/games/risk/cards';
import { armiesOf } from '@/lib/games/risk/counts';
import type { Territory } from '@/lib/games/risk/map';
import type { TurnCommand } from '@/lib/games/risk/move';
import type { Placement } from '@/lib/games/risk/state';
import type { RiskOperatorView } from '@/lib/games/risk/views';
import { say, t } from '../../../_language/say';
import { namesOf } from '../map/names';
import type { Routing } from '../use-route';

// The console's panel asks one thing at a time, and every answer is a line that can be typed for or clicked.

export interface Answer {
  label: string;
  /** Another name that finds it. */
  alias?: string;
  english?: string[];
  note?: string;
  /** A click on the map picks it too. */
  at?: Territory;
  cards?: Card[];
  choose: () => void;
}

export interface Prompt {
  question: string;
  answers: Answer[];
  /** Enter takes the first answer with nothing typed. */
  hasDefault?: boolean;
  back?: () => void;
}

/** What has been picked towards a move, apart from a route. */
export interface Picked {
  at?: Territory;
  cards?: Card[];
  /** In a sealed step: whom it is for, and the armies so far. */
  seat?: number;
  armies?: Placement;
}

export interface Situation {
  game: RiskOperatorView;
  routing: Routing;
  picked: Picked;
  pick: (picked: Picked) => void;
  send: (command: TurnCommand) => void;
}

export const downFrom = (most: number, least: number) =>
  Array.from({ length: most - least + 1 }, (_, fewer) => most - fewer);

export const territories = (
  { game }: Situation,
  among: Territory[],
  choose: (at: Territory) => void,
  note?: (at: Territory) => string,
): Answer[] =>
  among.map((at) => ({
    ...namesOf(at),
    note: note?.(at) ?? (game.land[at].armies ? say(armiesOf(game.land[at].armies)) : ''),
    choose: () => choose(at),
  }));

export const amounts = (most: number, least: number, choose: (armies: number) => void): Answer[] =>
  downFrom(most, least).map((armies) => ({
    label: say(armiesOf(armies)),
    note: armies === most ? t('armies|the most') : armies === least ? t('armies|the fewest') : '',
    choose: () => choose(armies),
  }));
