import { Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import { t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { CommitField } from '../../_ui/commit-field';
import { Problem } from '../../_ui/problem';
import { colourOf } from '../../_ui/side-colour';

/** Resolves with the reason if it is refused. */
type Sent = Promise<string | null>;

interface Props<Id> {
  teams: { id: Id; name: string }[];
  members: { id: string; name: string; team: Id | null }[];
  onRename: (team: Id, name: string) => Sent;
  onMove: (player: string, team: Id) => Sent;
  onLeave?: (player: string) => Sent;
  onRemove?: (team: Id) => Sent;
}

/** Names the teams and moves people between them: click a person, then where they go. */
export function TeamList<Id extends string | number>({
  teams,
  members,
  onRename,
  onMove,
  onLeave,
  onRemove,
}: Props<Id>) {
  const top = useRef<HTMLParagraphElement>(null);
  const [heldId, hold] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const held = members.find(({ id }) => id === heldId);
  // While someone is held, Tab goes straight from one place that they could go to the next.
  const tabIndex = held ? -1 : undefined;
  const people = (team: Id | null) =>
    members
      .filter((member) => member.team === team)
      .map(({ id, name }) => (
        <Button
          key={id}
          look={id === heldId ? 'primary' : 'plain'}
          aria-pressed={id === heldId}
          tabIndex={id === heldId ? undefined : tabIndex}
          title={name}
          className="min-h-7! max-w-full"
          onClick={() => hold(id === heldId ? null : id)}
        >
          <bdi className="truncate">{name}</bdi>
        </Button>
      ));
  function settle(sent: Sent) {
    hold(null);
    // The button that had the keyboard is about to go.
    top.current?.focus({ preventScroll: true });
    void sent.then(setProblem);
  }
  const loose = people(null);
  return (
    <section
      aria-label={t('Who is in which team')}
      className="@container flex min-h-0 flex-1 flex-col gap-2 overflow-y-auto p-1"
    >
      <p ref={top} tabIndex={-1} className="text-mist flex min-h-8 shrink-0 items-center gap-3 text-sm outline-none!">
        {t('To move someone, click their name and then their new team.')}
        {held && held.team !== null && onLeave && (
          <Button onClick={() => settle(onLeave(held.id))}>{t('Put in no team')}</Button>
        )}
      </p>
      <Problem>{problem}</Problem>
      {loose.length > 0 && (
        <div role="group" aria-label={t('No team yet')} className="flex flex-wrap items-center gap-1.5">
          <b className="text-gold mr-1">{t('No team yet')}</b>
          {loose}
        </div>
      )}
      <div className="grid gap-x-4 gap-y-2.5 @lg:grid-cols-2 @4xl:grid-cols-3">
        {teams.map(({ id: team, name }, place) => (
          <div
            key={team}
            role="group"
            aria-label={name}
            style={colourOf(place)}
            className="flex min-w-0 flex-col gap-1 border-l-4 border-(--glow) pl-2"
          >
            <div className="flex items-start gap-1 *:first:flex-1">
              <CommitField
                aria-label={t('Name of team {number}', { number: place + 1 })}
                value={name}
                tabIndex={tabIndex}
                onCommit={(typed) => onRename(team, typed)}
                className="py-0.5! px-2! font-bold text-ellipsis"
              />
              {held && held.team !== team && (
                <Button look="primary" className="min-h-7! shrink-0" onClick={() => settle(onMove(held.id, team))}>
                  {t('Move here')}
                </Button>
              )}
              {!held && onRemove && (
                <Button
                  look="quiet"
                  aria-label={t('Remove {name}', { name })}
                  title={t('Remove this team')}
                  className="min-h-7! px-1.5!"
                  onClick={() => settle(onRemove(team))}
                >
                  <Trash2 size={16} />
                </Button>
              )}
            </div>
            <div className="flex flex-wrap gap-1">{people(team)}</div>
          </div>
        ))}
      </div>
    </section>
  );
}
