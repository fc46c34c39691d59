import type { BuzzerOperatorView } from '@/lib/games/buzzer/views';
import { TeamList } from '../../../_console/people/team-list';
import { useDesk } from '../../../_console/use-desk';

export function Teams({ game: { scores, members } }: { game: BuzzerOperatorView }) {
  const { desk } = useDesk();
  return (
    <TeamList
      teams={scores.map(({ side, name }) => ({ id: side, name }))}
      members={members}
      onRename={(team, name) => desk.submit('buzzer.renameTeam', { team, name })}
      onMove={(player, team) => desk.submit('buzzer.movePlayer', { player, team })}
    />
  );
}
