import { HOME, OFF_BOARD, type Side } from '@/lib/games/chase/board';
import { rich, t } from '../../../_language/say';
import { useDesk } from '../../../_console/use-desk';
import { classes } from '../../../_ui/classes';

export function Board({ steps, names }: { steps: Record<Side, number>; names: Record<Side, string> }) {
  const { desk } = useDesk();
  return (
    <section aria-label={t('chase|Board')} className="flex w-40 shrink-0 flex-col gap-1">
      <p className="text-rival h-5 truncate text-center text-sm font-semibold">
        {steps.chaser === OFF_BOARD && `▼ ${names.chaser}`}
      </p>
      {Array.from({ length: HOME + 1 }, (_, step) => {
        const chaser = step === steps.chaser;
        const contestant = step === steps.contestant;
        const holder = chaser ? `▼ ${names.chaser}` : contestant ? names.contestant : null;
        const place = step === HOME ? t('chase|Home') : t('chase|Step {step}', { step });
        return (
          <button
            key={step}
            type="button"
            aria-label={holder ? `${place}: ${holder}` : place}
            onClick={(event) =>
              void desk.act('chase.moveCounter', { side: event.altKey ? 'chaser' : 'contestant', step })
            }
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || !event.shiftKey) return;
              event.preventDefault();
              void desk.act('chase.moveCounter', { side: 'chaser', step });
            }}
            // Some Linux desktops keep Alt+click for dragging windows.
            onContextMenu={(event) => {
              event.preventDefault();
              void desk.act('chase.moveCounter', { side: 'chaser', step });
            }}
            className={classes(
              'min-h-0 flex-1 truncate rounded-md px-2 font-bold hover:brightness-125',
              chaser
                ? 'bg-rival-deep'
                : contestant
                  ? 'bg-team-deep'
                  : step === HOME
                    ? 'bg-good-deep'
                    : 'bg-ink-800 text-mist',
            )}
          >
            {holder ?? (step === HOME ? t('chase|Home') : step)}
          </button>
        );
      })}
      <p className="text-mist text-center text-[11px] leading-tight">
        {rich('Click moves the contestant,<br></br>Alt+click or Shift+Enter the Chaser', { br: <br /> })}
      </p>
    </section>
  );
}
