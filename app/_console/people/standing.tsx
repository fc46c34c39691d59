import { formatPoints } from '@/lib/room/scores/typed';
import type { EveningView, RosterEntry } from '@/lib/protocol';
import { say, t } from '../../_language/say';
import { useDesk } from '../use-desk';

/** Their team's points in an evening of teams, and otherwise their own. Null until anyone has some. */
export function pointsText({ inTeams, standings }: EveningView, person: RosterEntry): string | null {
  const points = inTeams ? standings.find(({ id }) => id === person.team)?.points : person.points;
  return standings.length === 0 || points === undefined ? null : say(formatPoints(points));
}

/** What the host goes by when picking seats: someone's team, and the points. */
export function Standing({ person }: { person: RosterEntry }) {
  const { evening } = useDesk().view;
  const team = evening.inTeams ? evening.teams.find(({ id }) => id === person.team) : undefined;
  const points = pointsText(evening, person);
  if (!evening.inTeams && !points) return null;
  return (
    <p className="-mt-1 flex gap-2 px-1.5 text-xs whitespace-nowrap">
      {points && <b>{points}</b>}
      {team && <bdi className="text-mist truncate">{team.name}</bdi>}
      {evening.teamless.includes(person.id) && <b className="text-gold">{t('No team')}</b>}
    </p>
  );
}
