import { useState } from 'react';
import type { Objective } from '@/lib/games/risk/goals/objective';
import { t } from '../../../_language/say';
import { keep, kept } from '../../../_client/kept';
import { hotkey } from '../../../_phone/hotkeys';
import { FitText } from '../../../_ui/fit-text';

const BOX = 'bg-ink-800 relative flex h-11 shrink-0 items-center gap-2 overflow-hidden rounded-xl px-2 text-left';

function Task({ objective: { text, standing, note, have, need } }: { objective: Objective }) {
  return (
    <>
      <FitText max={15} min={11} align="start" className="h-10 flex-1 pb-1 leading-tight">
        <b>{text}.</b> <span className="text-gold">{standing}.</span> {note}
      </FitText>
      <span className="bg-gold absolute bottom-0 left-0 h-1" style={{ width: `${(100 * have) / need}%` }} />
    </>
  );
}

/** What wins the game for this player, and how near it is. A secret one hides at a touch, and a reload leaves it hidden. */
export function OwnObjective({ objective, secret }: { objective: Objective; secret: boolean }) {
  const [hidden, setHidden] = useState(() => Boolean(kept('objectiveHidden')));
  if (!secret)
    return (
      <p className={BOX}>
        <Task objective={objective} />
      </p>
    );
  function toggle() {
    keep('objectiveHidden', hidden ? '' : 'yes');
    setHidden(!hidden);
  }
  return (
    <button type="button" {...hotkey('m')} onClick={toggle} className={BOX}>
      {hidden ? <b className="text-mist flex-1">{t('Your mission is hidden.')}</b> : <Task objective={objective} />}
      <b className="bg-ink-600 rounded-lg px-2 py-1 text-sm">{hidden ? t('verb|Show') : t('verb|Hide')}</b>
    </button>
  );
}
