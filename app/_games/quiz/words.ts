import type { Answer } from '@/lib/games/quiz/state';
import type { Card, QuizDisplayView, QuizView } from '@/lib/games/quiz/views/room';
import { formatNumber } from '@/lib/marking/read-number';
import { countOf, letterOf } from '@/lib/words';
import { winLine } from '../words';

/** What the room has to do. */
export function taskOf({ kind, margin }: Card): string {
  const within = margin === 0 ? 'Give the exact number' : `Get within ${formatNumber(margin ?? 0)}`;
  return {
    choice: 'Pick one',
    several: 'Pick all that are right',
    typed: 'Type your answer',
    number: margin === null ? 'The nearest number wins' : within,
    order: 'Put them in order',
    poll: 'A poll: no wrong answers',
  }[kind];
}

export const pointsText = (points: number): string => `${points < 0 ? '−' : '+'}${formatNumber(Math.abs(points))}`;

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
      ? `Quicker scores more: up to ${formatNumber(points * scale)}`
      : `${countOf(points, 'point')} for a right answer`,
    penalty > 0 && `A wrong one costs ${formatNumber(penalty * scale)}`,
    pace === 'pub' && 'Change any answer until the round closes',
    pace !== 'pub' && seconds !== null && `${seconds} seconds to answer`,
  ].filter((term) => term !== false);
}

export const verdict = ({ standings, inTeams }: QuizDisplayView): string =>
  winLine({ leaders: [], winners: 0, ...standings, inTeams });

/** How the room did, once the answer is out. */
export function outcomeLine({ card, tally, entrants, answered }: QuizDisplayView): string {
  const { right = 0, partly = 0 } = tally ?? {};
  if (card?.voided) return 'This question does not count';
  if (card?.kind === 'poll') return countOf(answered, 'vote');
  const part = partly > 0 ? `, ${partly} in part` : '';
  if (right === 0) return partly > 0 ? `${partly} got part of it` : 'Nobody got it';
  if (card?.kind === 'number' && card.margin === null)
    return right === 1 ? `${tally?.first[0]?.name} came nearest` : `${right} came nearest`;
  return right >= entrants && right > 1 ? 'Everyone got it!' : `${right} of ${entrants} got it${part}`;
}

export const MARK_SIGNS = { right: '✓', half: '½', part: '½', wrong: '✗', check: '?' } as const;

/** Said only when it is not the round's usual. */
export function worthText({ rules }: QuizDisplayView, { worth, voided, kind }: Card): string | false {
  if (voided) return 'Void';
  const usual = rules.points * (rules.speed ? 1000 : 1);
  return kind !== 'poll' && worth !== usual && `${formatNumber(worth)} ${worth === 1 ? 'point' : 'points'}`;
}
