import { z } from 'zod';
import { msg } from '../../../language/words';
import { notNow, Refusal } from '../../../refusal';
import { inHand } from '../asked';
import { RANGES } from '../settings';
import type { Asked, Quiz } from '../state';

/** From 1, as the room hears it. Left out, the question in hand. */
export const questionNumber = z.int().min(1).max(RANGES.questions.max).optional();

export function findShown(state: Quiz, number: number | undefined): Asked | Refusal {
  if (number === undefined) return inHand(state) ?? notNow(msg('No question is in hand. Say which one you mean.'));
  const asked = state.asked[number - 1];
  return asked?.id ? asked : notNow(msg('Question {number} has not been shown.', { number }));
}

export const refusalIn = (found: unknown): Refusal | false => found instanceof Refusal && found;
