import type { KeyboardEvent, MouseEvent } from 'react';
import { useStore } from 'zustand';
import { sentences } from '@/lib/language/words';
import type { PaperOperatorView } from '@/lib/games/paper/views';
import { rich, say, t } from '../../../_language/say';
import { KeyOf } from '../../../_console/keycap';
import { useDesk } from '../../../_console/use-desk';
import { Button } from '../../../_ui/button';
import { isSecondPress } from '../../../_ui/press-guard';
import { Problem } from '../../../_ui/problem';
import type { Drafts } from './drafts';
import { cellName } from './grid';
import { move } from './moves';

interface Props {
  game: PaperOperatorView;
  drafts: Drafts;
}

function Refused({ game: { rows, settings }, drafts }: Props) {
  const [first, ...more] = Object.values(useStore(drafts.store)).flatMap((draft) => {
    const row = draft?.is === 'refused' && rows.find(({ side }) => side === draft.side);
    return row && draft.column < settings.columns
      ? `${cellName(row.name, draft.column, settings.columns)}: ${say(draft.why)}`
      : [];
  });
  if (first)
    return (
      <Problem>
        {sentences(first, more.length > 0 && t('And {count, plural, other {# more}} to mend.', { count: more.length }))}
      </Problem>
    );
  return (
    <p className="text-mist text-sm">
      {rich('<key></key> goes to the first empty cell. Enter, Tab and the arrows move, and Esc leaves.', {
        key: <KeyOf control="console.type" />,
      })}
    </p>
  );
}

/** It keeps the keys that a mark too many would otherwise send to the console, and lets a clicker's through. */
function onKeyDown(event: KeyboardEvent<HTMLButtonElement>) {
  const { key, shiftKey, currentTarget } = event;
  if (event.ctrlKey || event.metaKey || key === 'PageDown' || (key === 'Tab' && !shiftKey)) return;
  event.preventDefault();
  if (key === 'Escape') currentTarget.blur();
  if (key === 'Tab' || key === 'ArrowUp' || key === 'ArrowLeft' || (key === 'Enter' && shiftKey))
    move(currentTarget, -1);
  else if ((key === 'Enter' || key === ' ') && !isSecondPress()) currentTarget.click();
}

/** Under the grid: why a mark was refused, and the button that the keyboard reaches after the last cell. */
export function Foot({ game, drafts }: Props) {
  const { desk } = useDesk();
  const over = game.scene === 'over';

  async function goOn({ currentTarget: button, timeStamp }: MouseEvent<HTMLButtonElement>) {
    await drafts.settled();
    const bad = button.closest('[data-grid]')?.querySelector<HTMLElement>('[aria-invalid=true]');
    if (bad) return bad.focus();
    const offered = (control: string) => desk.view.actions.some((action) => action.control === control);
    const control = ['paper.collect', 'paper.showResult', 'paper.showAnyway'].find(offered);
    if (control) desk.pressControl(control, timeStamp);
    else button.blur();
  }

  const { missing } = game;
  const onward =
    missing > 0
      ? t('On to the result, {missing, plural, one {# mark} other {# marks}} short', { missing })
      : t('On to the result');
  return (
    <div className="border-ink-700 flex min-h-12 shrink-0 items-center justify-between gap-4 border-t px-2 pt-2">
      <Refused game={game} drafts={drafts} />
      <Button
        // The result gives the keys back to the console.
        key={String(over)}
        data-grid-end
        size="medium"
        look={missing > 0 || over ? 'plain' : 'primary'}
        className="focus:outline-gold shrink-0 outline-offset-2 focus:outline-2"
        onKeyDown={onKeyDown}
        onClick={(event) => void goOn(event)}
      >
        {{ writing: t('Pens down'), marking: onward, over: t('Done') }[game.scene]}
      </Button>
    </div>
  );
}
