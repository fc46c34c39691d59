import { MAX_TEAMS } from '@/lib/room/teams/state';
import { Button } from '../../_ui/button';
import { Choice } from '../../_ui/choice';
import { Problem } from '../../_ui/problem';
import { NumberField } from '../setting';
import { useDesk } from '../use-desk';
import { useSubmit } from '../use-submit';
import { TeamList } from './team-list';

const JOININGS = [
  ['chosen', 'Pick on their phones'],
  ['dealt', 'Are dealt out'],
  ['placed', 'Are placed by you'],
] as const;

/** The room's teams, which last the evening. */
export function Teams() {
  const { desk, view } = useDesk();
  const { send, problem } = useSubmit();
  const { inTeams, teams, teamless, joining } = view.evening;
  const members = view.players.filter(({ id, removed, team }) => !removed && (team !== null || teamless.includes(id)));
  return (
    <div className="flex h-full flex-col gap-2">
      <div className="flex flex-wrap items-center gap-2">
        <span aria-hidden>Teams</span>
        <NumberField
          label="Number of teams"
          value={inTeams ? teams.length : 0}
          min={0}
          max={MAX_TEAMS}
          className="w-16"
          onCommit={(count) => desk.submit('room.setTeams', { count })}
        />
        <Button
          onClick={() =>
            send('room.setTeams', { count: Math.max(2, desk.view.evening.teams.length + Number(inTeams)) })
          }
        >
          {inTeams ? 'Add a team' : 'Play in teams'}
        </Button>
        {inTeams && (
          <>
            <span aria-hidden className="ml-4">
              People
            </span>
            <Choice
              label="How people join a team"
              value={joining}
              options={JOININGS}
              onChange={(next) => send('room.setTeams', { joining: next })}
            />
            <Button className="ml-auto" onClick={() => send('room.dealTeams')}>
              Deal everyone afresh
            </Button>
          </>
        )}
      </div>
      <Problem>{problem}</Problem>
      {inTeams ? (
        <TeamList
          teams={teams}
          members={members}
          onRename={(team, name) => desk.submit('room.renameTeam', { team, name })}
          onMove={(player, team) => desk.submit('room.placePlayer', { player, team })}
          onLeave={(player) => desk.submit('room.placePlayer', { player, team: null })}
          onRemove={(team) => desk.submit('room.removeTeam', { team })}
        />
      ) : (
        <p className="text-mist max-w-2xl">
          {teams.length > 0
            ? `The ${teams.length} teams that a game made are for that game alone, so each person has their own points. `
            : 'Each person has their own points. '}
          In teams, the standings go by team all evening, and a team sends one member to a game of seats. A table that
          shares one phone needs no team: it joins under the table’s name.
        </p>
      )}
    </div>
  );
}
