import { join } from 'node:path';
import { isPhrase } from '@/lib/language/words';
import { Refusal } from '@/lib/refusal';
import { translatorsIn } from '@/server/translators';

export const CATALOGUES = join(import.meta.dirname, '../../languages');

export const translator = translatorsIn(CATALOGUES);

export const english = translator('en').say;

/** A refusal with its message as text. Anything else is left as it is. */
export const said = <T>(outcome: T, say = english): T =>
  outcome instanceof Refusal ? (new Refusal(outcome.code, say(outcome.message), outcome.param) as T) : outcome;

/** A phrase as English text. Anything else is left as it is. */
export const worded = (outcome) => (outcome && isPhrase(outcome) ? english(outcome) : outcome);
