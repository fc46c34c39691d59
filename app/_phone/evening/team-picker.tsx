import type { FormEvent } from 'react';
import { t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { classes } from '../../_ui/classes';
import { colourOf } from '../../_ui/side-colour';
import { NUMBERED } from '../hotkeys';
import { usePress } from '../use-press';
import { Sheet, SHEET_LIST } from './sheet';

/** `action` takes a `name`. */
export function TeamNameForm({ action }: { action: string }) {
  const { send } = usePress();
  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    send('name', action, { name: new FormData(event.currentTarget).get('team') }, event.timeStamp);
  }
  return (
    <form onSubmit={submit} className="flex h-12 shrink-0 gap-2">
      <input
        name="team"
        aria-label={t('Your team’s name')}
        placeholder={t('Name your team')}
        autoComplete="off"
        dir="auto"
        className="field flex-1 text-lg select-text"
      />
      <Button type="submit" look="primary" size="medium">
        {t('Save')}
      </Button>
    </form>
  );
}

interface Props {
  /** Takes a team's `id` as `team`. */
  action: string;
  teams: { id: string | number; name: string; size?: number }[];
  own: string | number | null;
  /** Called once a team has been tapped. */
  onPicked: () => void;
  /** Left out, picking a team is the only way on. */
  onBack?: () => void;
}

/** Its buttons act on a tap and not on touch-down, since the list may have to be scrolled. */
export function TeamPicker({ action, teams, own, onPicked, onBack }: Props) {
  const { send } = usePress();
  return (
    <Sheet title={t('Pick your team')} back={own === null ? t('Not now') : t('go back|Back')} onBack={onBack}>
      <div role="group" aria-label={t('Teams')} className={SHEET_LIST}>
        {teams.map(({ id, name, size }, place) => (
          <button
            key={id}
            type="button"
            {...NUMBERED}
            aria-pressed={id === own}
            style={colourOf(place)}
            onClick={({ timeStamp }) => {
              if (id !== own) send(name, action, { team: id }, timeStamp);
              onPicked();
            }}
            className={classes(
              'flex max-h-24 min-h-14 flex-1 items-center gap-3 rounded-2xl bg-(--tone) px-4 text-xl font-extrabold',
              id === own && 'ring-4 ring-white',
            )}
          >
            {id === own && '✓'}
            <bdi className="mr-auto truncate">{name}</bdi>
            <span className="text-base">{size}</span>
          </button>
        ))}
      </div>
    </Sheet>
  );
}
