import type { Answer } from '@/lib/games/quiz/state';
import type { Card, QuizDisplayView, QuizView } from '@/lib/games/quiz/views/room';
import { formatNumber } from '@/lib/marking/read-number';
import { letterOf } from '@/lib/words';
import { locale, t } from '../../_language/say';
import { winLine } from '../words';

export const numberText = (value: number): string => formatNumber(value, locale());

/** What the room has to do. */
export function taskOf({ kind, margin }: Card): string {
  const within =
    margin === 0 ? t('Give the exact number') : t('Get within {margin}', { margin: numberText(margin ?? 0) });
  return {
    choice: t('Pick one'),
    several: t('Pick all that are right'),
    typed: t('Type your answer'),
    number: margin === null ? t('The nearest number wins') : within,
    order: t('Put them in order'),
    poll: t('A poll: no wrong answers'),
  }[kind];
}

export const pointsText = (points: number): string => `${points < 0 ? '−' : '+'}${numberText(Math.abs(points))}`;

/** With its options' letters, which are all that a phone has when the words are kept off it. */
export function answerText({ kind, options }: Pick<Card, 'kind' | 'options'>, answer: Answer): string {
  if (typeof answer === 'string') return answer;
  const [only = 0] = answer;
  if (answer.length === 1 && options[only]) return `${letterOf(only)}: ${options[only]}`;
  return answer.map(letterOf).join(kind === 'order' ? ' → ' : ' & ');
}

/** The round's rules, a line each. */
export function termsOf({ pace, points, penalty, speed, seconds }: QuizView['rules']): string[] {
  const scale = speed ? 1000 : 1;
  return [
    speed
      ? t('Quicker scores more: up to {points}', { points: numberText(points * scale) })
      : t('{points, plural, one {# point} other {# points}} for a right answer', { points }),
    penalty > 0 && t('A wrong one costs {points}', { points: numberText(penalty * scale) }),
    pace === 'pub' && t('Change any answer until the round closes'),
    pace !== 'pub' &&
      seconds !== null &&
      t('{seconds, plural, one {# second} other {# seconds}} to answer', { seconds }),
  ].filter((term) => term !== false);
}

export const verdict = ({ standings, inTeams }: QuizDisplayView): string =>
  winLine({ leaders: [], winners: 0, ...standings, inTeams });

/** How the room did, once the answer is out. */
export function outcomeLine({ card, tally, entrants, answered }: QuizDisplayView): string {
  const { right = 0, partly = 0 } = tally ?? {};
  if (card?.voided) return t('This question does not count');
  if (card?.kind === 'poll') return t('{count, plural, one {# vote} other {# votes}}', { count: answered });
  if (right === 0) return partly > 0 ? t('{partly, plural, other {# got part of it}}', { partly }) : t('Nobody got it');
  if (card?.kind === 'number' && card.margin === null)
    return right === 1
      ? t('{name} came nearest', { name: tally?.first[0]?.name ?? '' })
      : t('{right, plural, other {# came nearest}}', { right });
  if (right >= entrants && right > 1) return t('Everyone got it!');
  return partly > 0
    ? t('{right, plural, other {# of {entrants, number} got it}}, {partly, number} in part', {
        right,
        entrants,
        partly,
      })
    : t('{right, plural, other {# of {entrants, number} got it}}', { right, entrants });
}

export const MARK_SIGNS = { right: '✓', half: '½', part: '½', wrong: '✗', check: '?' } as const;

/** Said only when it is not the round's usual. */
export function worthText({ rules }: QuizDisplayView, { worth, voided, kind }: Card): string | false {
  if (voided) return t('state of a question|Void');
  const usual = rules.points * (rules.speed ? 1000 : 1);
  return (
    kind !== 'poll' &&
    worth !== usual &&
    t('{worth, plural, one {{points} point} other {{points} points}}', { worth, points: numberText(worth) })
  );
}
