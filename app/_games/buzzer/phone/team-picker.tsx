import type { FormEvent } from 'react';
import type { BuzzerSeatView } from '@/lib/games/buzzer/seat-view';
import type { BuzzerView } from '@/lib/games/buzzer/views';
import { usePress } from '../../../_phone/use-press';
import { Button } from '../../../_ui/button';
import { classes } from '../../../_ui/classes';
import { colourOf } from '../colours';

function NameForm() {
  const { send } = usePress();
  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    send('name', 'buzzer.nameTeam', { name: new FormData(event.currentTarget).get('team') }, event.timeStamp);
  }
  return (
    <form onSubmit={submit} className="flex shrink-0 gap-2">
      <input
        name="team"
        aria-label="Your team’s name"
        placeholder="Name your team"
        autoComplete="off"
        dir="auto"
        className="field flex-1 text-lg select-text"
      />
      <Button type="submit" look="primary" size="medium">
        Save
      </Button>
    </form>
  );
}

/** Its buttons act on a tap and not on touch-down, since the list may have to be scrolled. */
export function TeamPicker({ game, seat, choices }: { game: BuzzerView; seat: BuzzerSeatView; choices: string[] }) {
  const { send } = usePress();
  return (
    <>
      <h2 role="status" className="shrink-0 truncate text-center text-2xl font-extrabold">
        {seat.team === null ? 'Pick your team' : `You are in ${seat.team}`}
      </h2>
      {seat.mayName && <NameForm />}
      <div
        role="group"
        aria-label="Teams"
        className="flex min-h-0 flex-1 touch-pan-y flex-col gap-2 overflow-y-auto p-1"
      >
        {choices.map((name, team) => (
          <button
            key={team}
            type="button"
            aria-pressed={team === seat.side}
            style={colourOf(team)}
            onClick={({ timeStamp }) => send(name, 'buzzer.joinTeam', { team }, timeStamp)}
            className={classes(
              'flex max-h-24 min-h-14 flex-1 items-center gap-3 rounded-2xl bg-(--tone) px-4 text-xl font-extrabold',
              team === seat.side && 'ring-4 ring-white',
            )}
          >
            {team === seat.side && '✓'}
            <bdi className="mr-auto truncate">{name}</bdi>
            <span className="text-base">{game.teams[team]?.size}</span>
          </button>
        ))}
      </div>
    </>
  );
}
