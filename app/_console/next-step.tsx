import { History } from 'lucide-react';
import { say, t } from '../_language/say';
import { classes } from '../_ui/classes';
import { ControlButton } from './control-button';
import { useDesk, useDeskState } from './use-desk';
import { useKeysOff } from './use-keys';
import { TieButtons } from './evening/tie';

const MOST_TIED = 4;

/** The foot of the console: where things stand, what to press, and why a press did nothing. */
export function NextStep() {
  const { desk, view } = useDesk();
  const message = useDeskState((state) => state.message);
  const keysOff = useKeysOff(desk);
  const suggested = view.actions.filter(({ id, suggested }) => suggested && id !== 'room.settleTie');
  const tied = view.evening.tie?.between.length ?? 0;
  return (
    <footer className="border-ink-700 bg-ink-900 relative shrink-0 border-t px-3 pt-2 pb-3">
      {message && (
        <p
          role="alert"
          className={classes(
            // It covers the hint, and never the question.
            'absolute inset-x-0 top-11 z-10 flex min-h-11 -translate-y-full items-center px-3 text-lg leading-tight font-bold',
            message.kind === 'confirm' ? 'bg-gold text-ink-950' : 'bg-rival-deep',
          )}
        >
          {say(message.text)}
        </p>
      )}
      <div className="flex h-8 items-center gap-4">
        {/* It is there even when empty, since a screen reader announces only what changes in a region that it knows. */}
        <p
          role="status"
          aria-label={t('Undone')}
          title={view.undone ?? undefined}
          className={
            view.undone
              ? 'bg-team-deep flex min-h-9 max-w-[45%] shrink-0 items-center gap-2 rounded-lg px-2.5 text-sm leading-4 font-bold'
              : 'sr-only'
          }
        >
          {view.undone && <History size={18} className="shrink-0" />}
          <span className="line-clamp-2">{view.undone}</span>
        </p>
        <p role="status" aria-label={t('Hint')} title={view.hint} className="mr-auto truncate text-lg">
          {view.hint}
        </p>
        {keysOff && <p className="text-gold shrink-0 text-sm font-bold">{keysOff}</p>}
      </div>
      {view.preferences.suggestions && (
        <div role="group" aria-label={t('Suggested actions')} className="mt-1.5 flex h-14 gap-2">
          {suggested.map(({ control, kind }, place) => (
            // A judgement is the operator's to make, so none is dressed as the favourite.
            <ControlButton
              key={control}
              control={control}
              size="large"
              look={place === 0 && kind === 'advance' ? 'primary' : 'plain'}
              className={classes('justify-start', suggested.length > 1 ? 'min-w-0 basis-72' : 'max-w-[55%] min-w-72')}
            />
          ))}
          {/* Any more, and the list of people has them all. */}
          {tied <= MOST_TIED && <TieButtons size="large" />}
          {suggested[0]?.why && <p className="line-clamp-2 min-w-48 flex-1 self-center pl-2">{suggested[0].why}</p>}
        </div>
      )}
    </footer>
  );
}
