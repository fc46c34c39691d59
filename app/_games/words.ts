import { listOf } from '@/lib/language/words';
import { t } from '../_language/say';

const MOST_NAMED = 3;

/** The headline of a result. The winners are the first of `leaders`, which may not list them all. */
export function winLine({
  leaders,
  winners,
  inTeams,
}: {
  leaders: { name: string }[];
  winners: number;
  inTeams: boolean;
}): string {
  const names = listOf(leaders.slice(0, winners).map(({ name }) => name));
  if (winners === 0) return t('Nobody scored');
  if (winners === 1) return inTeams ? t('{team} win!', { team: names }) : t('{player} wins!', { player: names });
  if (winners <= MOST_NAMED) return t('{names} share the win!', { names });
  return inTeams
    ? t('{winners, plural, one {# team shares} other {# teams share}} the win!', { winners })
    : t('{winners, plural, one {# player shares} other {# players share}} the win!', { winners });
}
