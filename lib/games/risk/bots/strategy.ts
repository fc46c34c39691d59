import type { Random } from '../../../random';
import type { Card } from '../cards';
import type { Advice } from '../move';
import type { Board, Spot, Thrust } from './board';

/** One level of play. The board is its own to change, as long as it is put back before a reason is read from it. */
export interface Strategy {
  claim(board: Board, random: Random): Spot | undefined;
  deploy(board: Board, random: Random): Spot | undefined;
  /** `set` is one that it may turn in, and does not have to. */
  reinforce(board: Board, reserve: number, set: Card[] | undefined, random: Random): Advice;
  /** Nothing, when it has done attacking. */
  attack(board: Board, random: Random): Advice | undefined;
  occupy(board: Board, thrust: Thrust, random: Random): Advice;
  fortify(board: Board, random: Random): Advice | undefined;
}
