import { useState, type KeyboardEvent } from 'react';
import { msg } from '@/lib/language/words';
import type { PaperOperatorView } from '@/lib/games/paper/views';
import { keysOf } from '@/lib/keys/bindings';
import { chordOf } from '@/lib/keys/chord';
import { CONTROLS } from '../../../_console/desk';
import { Figure, RoundBar } from '../../../_console/round-bar';
import { Secret } from '../../../_console/secret';
import { useDesk } from '../../../_console/use-desk';
import { figure, say, t } from '../../../_language/say';
import type { ConsoleUi } from '../../screens';
import { Drafts, keyOf } from './drafts';
import { Foot } from './foot';
import { Grid } from './grid';
import { Settings, Setup, summary } from './settings';

const HEADLINES = { writing: msg('The room is writing'), marking: msg('Marking'), over: msg('The result') };

function Marking({ game }: { game: PaperOperatorView }) {
  const { desk, view } = useDesk();
  const [drafts] = useState(() => new Drafts(desk));

  /** Undo and redo work from inside the grid, by keys that type nothing. Undo returns to the cell that it clears. */
  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const chord = chordOf(event.nativeEvent);
    const control = CONTROLS.filter(({ id }) => id === 'room.undo' || id === 'room.redo').find(
      (one) => chord?.startsWith('Mod+') && keysOf(one, view.preferences.bindings).includes(chord),
    );
    if (!control) return;
    event.preventDefault();
    if (event.repeat) return;
    const typed = Object.values(drafts.store.getState()).find((draft) => draft?.is === 'typed');
    if (typed) return drafts.drop(typed);
    desk.pressControl(control.id, event.timeStamp);
    const cell = control.id === 'room.undo' && drafts.trail.pop();
    if (cell) event.currentTarget.querySelector<HTMLElement>(`[data-cell="${keyOf(cell)}"]`)?.focus();
  }

  return (
    <section
      data-grid
      aria-label={t('Marking')}
      onKeyDown={onKeyDown}
      className="card flex min-h-0 flex-1 flex-col gap-1 p-2"
    >
      <Secret>
        <Grid game={game} drafts={drafts} />
        <Foot game={game} drafts={drafts} />
      </Secret>
    </section>
  );
}

function Panel({ game }: { game: PaperOperatorView }) {
  const { view } = useDesk();
  const { scene, rows, settings, missing, outOf } = game;
  const cells = rows.length * settings.columns;
  return (
    <>
      <RoundBar round={t('game|Paper round')} who={say(HEADLINES[scene])}>
        {outOf !== null && <Figure label={t('full marks|Out of')}>{figure(outOf)}</Figure>}
        <Figure label={t('typed so far|Marks in')}>
          {t('{done} of {total}', { done: cells - missing, total: cells })}
        </Figure>
      </RoundBar>
      {/* Undo can go straight from one paper round to another, which must not inherit its drafts. */}
      <Marking key={view.evening.current} game={game} />
    </>
  );
}

export default { Panel, Setup, Settings, summary, placed: [] } satisfies ConsoleUi<PaperOperatorView>;
