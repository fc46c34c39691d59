import { useState, type SubmitEvent } from 'react';
import type { RosterEntry } from '@/lib/protocol';
import { nameKey } from '@/lib/room/people/names';
import { t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { Problem } from '../../_ui/problem';
import { BotBar } from './bot-bar';
import { ControlButton } from '../control-button';
import { hasNextRound } from '../evening/words';
import { PersonRow } from './person-row';
import { useDesk } from '../use-desk';

/** Past this many, typing a name is quicker than scrolling, and the page stays light. */
const ROWS_SHOWN = 60;

export function Roster() {
  const { desk, view } = useDesk();
  const [typed, setTyped] = useState('');
  const [sought, setSought] = useState('');
  const [problem, setProblem] = useState<string | null>(null);

  async function add(event: SubmitEvent) {
    event.preventDefault();
    // Cleared at once, since a quick typist is already on the next name.
    setTyped('');
    const refused = await desk.submit('room.addPlayer', { name: typed });
    setProblem(refused);
    if (refused) setTyped((next) => next || typed);
  }

  const { inTeams, standings } = view.evening;
  const teams = inTeams && standings.length > 0 ? standings : view.evening.teams;
  const placeOf = ({ team }: RosterEntry) => (inTeams ? teams.findIndex(({ id }) => id === team) : -1);
  const matches = (person: RosterEntry) =>
    nameKey(`${person.name} ${teams[placeOf(person)]?.name ?? ''}`).includes(nameKey(sought));
  // Team-mates are listed together, the leaders first, after those who have no team.
  const found = (sought ? view.players.filter(matches) : view.players).toSorted((a, b) => placeOf(a) - placeOf(b));
  const reseat = view.actions.find(({ id }) => id === 'room.seatInOrder');
  const next = view.evening.upcoming.find(({ id }) => id === view.setup.item);
  const byStandings = next?.kind === 'round' && next.entrants.who === 'top';
  const shown = found.filter(({ seat }, place) => place < ROWS_SHOWN || (seat && seat.place < ROWS_SHOWN));
  return (
    <div className="flex min-h-0 flex-1 flex-col gap-2">
      <div className="flex min-h-8 items-center gap-3">
        <h2 className="caption text-mist mr-auto text-xs">
          {t('{count} in the room, {connected, plural, other {# connected}}', {
            count: view.players.length,
            connected: view.players.filter(({ connected }) => connected).length,
          })}
        </h2>
        {(view.players.length > 10 || sought) && (
          <input
            type="search"
            aria-label={t('Find someone')}
            placeholder={t('Find someone')}
            value={sought}
            onChange={(event) => setSought(event.target.value)}
            className="field w-36 text-sm"
          />
        )}
        {reseat && (
          <ControlButton control="room.seatInOrder">
            {byStandings ? t('Seat by the standings') : t('Seat in order')}
          </ControlButton>
        )}
      </div>
      <ul aria-label={t('People')} className="divide-ink-700 min-h-0 flex-1 divide-y overflow-y-auto">
        {shown.map((person) => (
          <PersonRow key={person.id} person={person} />
        ))}
        {found.length > shown.length && (
          <li className="text-mist py-2">
            {t('and {count, plural, other {# more}}', { count: found.length - shown.length })}
          </li>
        )}
        {view.players.length === 0 && (
          <li className="text-mist py-8 text-center">
            {t('Nobody yet. Open the display, and people can scan its QR code.')}
          </li>
        )}
      </ul>
      <form onSubmit={(event) => void add(event)} className="flex gap-2">
        <input
          aria-label={t('Add someone without a phone')}
          placeholder={t('Add someone without a phone')}
          autoComplete="off"
          dir="auto"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          className="field flex-1"
        />
        <Button type="submit" size="medium">
          {t('Add')}
        </Button>
      </form>
      <Problem>{problem}</Problem>
      {(view.game || hasNextRound(view)) && view.setup.seats.some(({ bots }) => bots) && (
        <BotBar onProblem={setProblem} />
      )}
    </div>
  );
}
