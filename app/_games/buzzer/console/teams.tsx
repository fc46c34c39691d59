import { useState } from 'react';
import type { BuzzerOperatorView } from '@/lib/games/buzzer/views';
import { useDesk } from '../../../_console/use-desk';
import { Button } from '../../../_ui/button';
import { CommitField } from '../../../_ui/commit-field';
import { colourOf } from '../colours';

/** Names the teams and moves people between them: click a person, then where they go. */
export function Teams({ game: { scores, members } }: { game: BuzzerOperatorView }) {
  const { desk } = useDesk();
  const [heldId, hold] = useState<string | null>(null);
  const held = members.find(({ id }) => id === heldId);
  const people = (team: number | null) =>
    members
      .filter((member) => member.team === team)
      .map(({ id, name }) => (
        <Button
          key={id}
          look={id === heldId ? 'primary' : 'plain'}
          aria-pressed={id === heldId}
          className="max-w-48"
          onClick={() => hold(id === heldId ? null : id)}
        >
          <bdi className="truncate">{name}</bdi>
        </Button>
      ));
  function move(team: number) {
    hold(null);
    void desk.act('buzzer.movePlayer', { player: heldId, team });
  }
  const loose = people(null);
  return (
    <section aria-label="Who is in which team" className="flex min-h-0 flex-1 flex-col gap-2 overflow-y-auto">
      <p className="text-mist text-sm">To move someone, click their name and then their new team.</p>
      {loose.length > 0 && (
        <div role="group" aria-label="No team yet" className="flex flex-wrap items-center gap-1.5">
          <b className="text-gold mr-1">No team yet</b>
          {loose}
        </div>
      )}
      {scores.map(({ side: team, name }) => (
        <div
          key={team}
          role="group"
          aria-label={name}
          style={colourOf(team)}
          className="flex flex-wrap items-center gap-1.5 border-l-4 border-(--glow) pl-2"
        >
          <CommitField
            aria-label={`Name of team ${team + 1}`}
            value={name}
            onCommit={(typed) => desk.submit('buzzer.renameTeam', { team, name: typed })}
            className="w-44 py-1! font-bold"
          />
          {people(team)}
          {held && held.team !== team && (
            <Button look="primary" onClick={() => move(team)}>
              Move here
            </Button>
          )}
        </div>
      ))}
    </section>
  );
}
