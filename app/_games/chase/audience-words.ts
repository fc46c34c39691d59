import { numberOf } from '@/lib/language/words';
import type { ChaseDisplayView } from '@/lib/games/chase/views';
import { say, t } from '../../_language/say';

export const percentOf = (count: number, votes: number): string => say(numberOf(count / votes, { style: 'percent' }));

type Honours = NonNullable<ChaseDisplayView['audience']['honours']>;

export function verdictOn({ played, beat, level }: Honours): string {
  if (beat === 0)
    return level > 0
      ? t('Nobody playing along beat the Chaser, and {level, plural, one {# drew} other {# drew}}.', { level })
      : t('Nobody playing along beat the Chaser.');
  return level > 0
    ? t(
        '{beat, plural, one {# of {played} playing along beat} other {# of {played} playing along beat}} the Chaser, and {level, plural, one {# drew} other {# drew}}.',
        { beat, played, level },
      )
    : t('{beat, plural, one {# of {played} playing along beat} other {# of {played} playing along beat}} the Chaser.', {
        beat,
        played,
      });
}

/** Someone's score runs from their first vote. Nobody knows why they missed the questions before it. */
export const spanOf = ({ asked }: Honours['best'][number], honours: Honours): string =>
  asked < honours.asked ? ` ${t('after a score|out of {asked}', { asked })}` : '';

/** Null for a contestant, whose result against the Chaser is the game's own. */
export function ownVerdict(right: number, chaser: number, contestant: boolean): string | null {
  if (contestant) return null;
  return right > chaser
    ? t('You beat the Chaser!')
    : right === chaser
      ? t('You drew with the Chaser')
      : t('The Chaser beat you');
}
