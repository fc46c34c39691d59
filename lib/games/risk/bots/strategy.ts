import type { Random } from '../../../random';
import type { Card } from '../cards';
import type { Advice } from '../move';
import type { Board, Spot, Thrust } from './board';
import type { Levy } from './moves';

/** One level of play. The board is its own to change, as long as it is put back before a reason is read from it. */
export interface Strategy {
  claim(board: Board, random: Random): Spot | undefined;
  deploy(board: Board, random: Random): Spot | undefined;
  /** All the starting armies, when everyone places at once. */
  deployTogether(board: Board, reserve: number, random: Random): Levy;
  /** `set` is one that it may turn in, and does not have to. */
  reinforce(board: Board, reserve: number, set: Card[] | undefined, random: Random): Advice;
  /** Nothing, when it has done attacking. */
  attack(board: Board, random: Random): Advice | undefined;
  occupy(board: Board, thrust: Thrust, random: Random): Advice;
  fortify(board: Board, random: Random): Advice | undefined;
}
