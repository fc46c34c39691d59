import type { ReactNode } from 'react';
import { rich, t } from '../../_language/say';
import type { ConsoleUi, Options } from '../../_games/screens';
import { ControlButton } from '../control-button';
import { hasNextRound } from '../evening/words';
import { useDesk } from '../use-desk';

/** Says how these settings bear on the running order. */
function OrderNote({ children }: { children: ReactNode }) {
  return (
    <div className="bg-ink-800 mb-4 flex items-center justify-between gap-4 rounded-lg px-3 py-2">
      <p className="wrap-anywhere">{children}</p>
      <ControlButton control="console.order" bare className="shrink-0" />
    </div>
  );
}

/** The settings of the game in play, of the next prepared round, or of the next game off the cuff. */
export function GameSettings({ ui }: { ui: ConsoleUi }) {
  const { desk, view } = useDesk();
  const { game, options, item } = view.setup;
  const round = view.evening.upcoming.find(({ id }) => id === item);

  function change(next: Options) {
    if (!round) return desk.submit('room.setUpGame', { game, options: next });
    const items = desk.view.evening.upcoming.map((one) => (one.id === item ? { ...one, options: next } : one));
    return desk.submit('room.setRunningOrder', { items });
  }

  return (
    <>
      {round && (
        <OrderNote>
          {rich('These are the settings of the next round alone: <b>{title}</b>', {
            title: round.title,
            b: <bdi className="font-bold" />,
          })}
        </OrderNote>
      )}
      {!view.game && !hasNextRound(view) && (
        <OrderNote>{t('The running order has no round left, so these are for a game off the cuff.')}</OrderNote>
      )}
      <div className="gap-10 lg:columns-2">
        {view.game ? <ui.Settings game={view.game} /> : <ui.Setup key={item} options={options} onChange={change} />}
      </div>
    </>
  );
}
