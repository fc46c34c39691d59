import type { Words } from '../../language/words';
import type { Card } from './cards';
import type { Territory } from './map';
import type { Placement, Route } from './state';
import type { TurnStep } from './steps';

/** A command that a player can send. */
export type Move =
  | { action: 'risk.claim' | 'risk.deploy' | 'risk.chooseCapital'; params: { territory: Territory } }
  | { action: 'risk.trade'; params: { cards: Card[]; bonus?: Territory } }
  | { action: 'risk.place' | 'risk.deployTogether'; params: { armies: Placement } }
  | { action: 'risk.attack'; params: Route & { dice?: number } }
  | { action: 'risk.blitz'; params: Route & { stopAt?: number } }
  | { action: 'risk.defend'; params: { dice: number } }
  | { action: 'risk.occupy'; params: { armies: number } }
  | { action: 'risk.fortify'; params: Route & { armies: number } }
  | { action: 'risk.pass'; params: Record<string, never> };

/** A move, or a change of step. */
export type TurnCommand = Move | { action: 'risk.goTo'; params: { step: TurnStep } };

/** `why` is one short sentence for the console. It names no card, since it is shown while secrets are hidden. */
export type Advice = Move & { why: Words };
