import { ordinal } from '@/lib/language/words';
import type { AudienceView, PlayerView } from '@/lib/protocol';
import { rich, t } from '../../_language/say';
import { ShowName } from '../stage';
import { Waiting } from '../waiting';

export interface Views {
  audience: AudienceView;
  player: PlayerView;
}

export function Standing({ player: { standing, team, points } }: Pick<Views, 'player'>) {
  // Someone with no row of their own may still have scored, and a team's points would give away its place.
  const total = standing?.points ?? (team || points === 0 ? null : points);
  if (total === null) return null;
  return (
    <p className="text-gold mt-2 text-xl leading-tight font-bold">
      {standing && (
        <span className="block">
          {team
            ? t('Your team is {place} of {total}', { place: ordinal(standing.place), total: standing.of })
            : t('You are {place} of {total}', { place: ordinal(standing.place), total: standing.of })}
        </span>
      )}
      <span className="block">{t('{total, plural, one {# point} other {# points}} tonight', { total })}</span>
    </p>
  );
}

function Place({ audience: { teams, planned }, player: { team, seat, mayPickTeam } }: Views) {
  if (teams.length > 0 && !team)
    return <p>{mayPickTeam ? t('You have no team yet.') : t('The host will put you in a team.')}</p>;
  if (planned) return null;
  return (
    <p>
      {seat ? t('Your seat: {seat}.', { seat: seat.label }) : t('You are in the audience for now.')}{' '}
      {t('Watch the big screen. The host will start soon.')}
    </p>
  );
}

/** The phone in the lobby, and between the items of an evening. */
export function Between({ audience, player }: Views) {
  const { brand, planned, next } = audience;
  const over = planned && next === null;
  return (
    <>
      <ShowName brand={brand} />
      <Waiting title={over ? t('Thanks for playing') : t('You’re in!')}>
        {!over && <Place audience={audience} player={player} />}
        {next !== null && (
          <p className="line-clamp-3 leading-tight">
            {rich('Up next: <b>{title}</b>', { title: next, b: <bdi className="font-extrabold" /> })}
          </p>
        )}
        <Standing player={player} />
      </Waiting>
    </>
  );
}
