import { useState, type ReactNode } from 'react';
import { rich, t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { Face } from '../../_ui/face';
import { fetched } from '../fetched';
import type { Views } from './between';

const About = fetched(async () => (await import('../about/about')).About);
const JokerCard = fetched(async () => (await import('../../_ui/joker-card')).JokerCard);
const JokerPicker = fetched(async () => (await import('./joker-picker')).JokerPicker);
const TeamPicker = fetched(async () => (await import('./team-picker')).TeamPicker);
const TeamNameForm = fetched(async () => (await import('./team-picker')).TeamNameForm);

/** During a round its own controls come first, so the joker is offered only while that round can take it. */
function offersJoker({ audience: { game, round, jokerRounds, teams }, player: { joker, team, seat } }: Views): boolean {
  if (joker?.spent || (teams.length > 0 && !team)) return false;
  return game ? seat !== null && jokerRounds.some(({ id }) => id === round?.id) : jokerRounds.length > 0;
}

function noteOf({ audience: { round, game }, player: { seat, joker, waiting } }: Views): string | null {
  if (waiting?.teamName) return t('Your team’s name is waiting for the host.');
  if (waiting?.name && !game) return t('Your name is waiting for the host. You can play meanwhile.');
  if (round?.top && !seat) return t('This round is for the top {top}. You are in the audience.', { top: round.top });
  return joker?.spent && joker.round === round?.id ? t('Your joker doubles this round.') : null;
}

const OPENER = 'min-h-12! min-w-0 flex-auto';

/** What the evening puts round whatever else the phone shows: the choice of a team, a joker and a face. */
export function Evening({ audience, player, children }: Views & { children: ReactNode }) {
  const { game, teams, jokerRounds } = audience;
  const { team, mayPickTeam, joker } = player;
  const [open, setOpen] = useState<'team' | 'joker' | 'about' | null>(null);
  const [putOff, setPutOff] = useState(false);
  const over = audience.planned && audience.next === null;
  const offered = { team: mayPickTeam, joker: offersJoker({ audience, player }), about: !game && !over };
  // Otherwise it would spring open again when next it was offered.
  if (open && !offered[open]) setOpen(null);
  const close = () => setOpen(null);

  function back() {
    setPutOff(!team);
    close();
  }

  if (mayPickTeam && (open === 'team' || (!team && !putOff)))
    return <TeamPicker action="room.joinTeam" teams={teams} own={team?.id ?? null} onPicked={close} onBack={back} />;
  if (open === 'joker') return <JokerPicker rounds={jokerRounds} joker={joker} onClose={close} />;
  if (open === 'about') return <About player={player} photos={audience.photos} onClose={close} />;
  const note = noteOf({ audience, player });
  return (
    <>
      {note && <p className="text-gold shrink-0 text-center text-sm leading-tight font-bold">{note}</p>}
      {children}
      {offered.about && (
        <Button size="medium" className="min-h-11! shrink-0" onClick={() => setOpen('about')}>
          <Face id={player.id} size={32} />
          {audience.photos ? t('Add a photo or a line') : t('Add a line about you')}
        </Button>
      )}
      {team?.mayName && !game && <TeamNameForm action="room.nameTeam" />}
      {(offered.team || offered.joker) && (
        <div className="flex shrink-0 gap-2">
          {offered.team && (
            <Button size="medium" className={`${OPENER} px-2! leading-tight`} onClick={() => setOpen('team')}>
              {team ? t('Change team') : t('Pick a team')}
            </Button>
          )}
          {offered.joker && (
            <Button size="medium" className={`${OPENER} px-2!`} onClick={() => setOpen('joker')}>
              <JokerCard className="h-8" />
              <span className={joker ? 'truncate' : 'leading-tight'}>
                {joker ? rich('Joker: <b>{title}</b>', { title: joker.title, b: <bdi /> }) : t('Play your joker')}
              </span>
            </Button>
          )}
        </div>
      )}
    </>
  );
}
