import { listOf } from '@/lib/words';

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
}) {
  const names = listOf(leaders.slice(0, winners).map(({ name }) => name));
  if (winners === 0) return 'Nobody scored';
  if (winners === 1) return `${names} ${inTeams ? 'win' : 'wins'}!`;
  return `${winners > MOST_NAMED ? `${winners} ${inTeams ? 'teams' : 'players'}` : names} share the win!`;
}
