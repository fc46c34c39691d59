import { msg } from '@/lib/language/words';
import { MAX_TEAMS } from '@/lib/room/teams/state';
import { t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { Choice } from '../../_ui/choice';
import { Problem } from '../../_ui/problem';
import { NumberField } from '../setting';
import { useDesk } from '../use-desk';
import { useSubmit } from '../use-submit';
import { TeamList } from './team-list';

const JOININGS = [
  ['chosen', msg('people|Pick on their phones')],
  ['dealt', msg('people into teams|Are dealt out')],
  ['placed', msg('people into teams|Are placed by you')],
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
        <span aria-hidden>{t('Teams')}</span>
        <NumberField
          label={t('Number of teams')}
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
          {inTeams ? t('Add a team') : t('Play in teams')}
        </Button>
        {inTeams && (
          <>
            <span aria-hidden className="ml-4">
              {t('People')}
            </span>
            <Choice
              label={t('How people join a team')}
              value={joining}
              options={JOININGS}
              onChange={(next) => send('room.setTeams', { joining: next })}
            />
            <Button className="ml-auto" onClick={() => send('room.dealTeams')}>
              {t('Deal everyone afresh')}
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
            ? t('The {count} teams that a game made are for that game alone, so each person has their own points.', {
                count: teams.length,
              })
            : t('Each person has their own points.')}{' '}
          {t(
            'In teams, the standings go by team all evening, and a team sends one member to a game of seats. A table that shares one phone needs no team: it joins under the table’s name.',
          )}
        </p>
      )}
    </div>
  );
}
