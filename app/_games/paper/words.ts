import type { PaperDisplayView } from '@/lib/games/paper/views';
import { listOf } from '@/lib/words';

const MOST_NAMED = 3;

export function verdict({ leaders, winners, inTeams }: PaperDisplayView): string {
  const names = listOf(leaders.slice(0, winners).map(({ name }) => name));
  if (winners === 0) return 'Nobody scored';
  if (winners === 1) return `${names} ${inTeams ? 'win' : 'wins'}!`;
  return `${winners > MOST_NAMED ? `${winners} ${inTeams ? 'teams' : 'players'}` : names} share the win!`;
}
