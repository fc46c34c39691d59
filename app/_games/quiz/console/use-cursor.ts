import { useEffect, useEffectEvent, useState } from 'react';
import { MARKS, type Mark } from '@/lib/games/quiz/state';
import type { QuizOperatorView } from '@/lib/games/quiz/views/operator';
import { keysOf } from '@/lib/keys/bindings';
import { chordOf } from '@/lib/keys/chord';
import { CONTROLS } from '../../../_console/desk';
import { useDesk } from '../../../_console/use-desk';
import { isSecondPress } from '../../../_ui/press-guard';

export type Group = NonNullable<QuizOperatorView['marking']>[number];

export interface Spot {
  number: number;
  group: Group;
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/**
 * The group that the marking keys are for: the first in doubt, unless the host has chosen another with a click or the up
 * and down arrows. Marking a chosen one gives the keys back to those in doubt, and the arrows go on from it.
 */
export function useCursor(spots: Spot[], check: QuizOperatorView['check']) {
  const { desk, view } = useDesk();
  const [last, setLast] = useState<{ number: number; id: string; chosen: boolean } | null>(null);
  const [markedChosen, setMarkedChosen] = useState(false);
  const find = (wanted: typeof check) =>
    spots.find(({ number, group }) => number === wanted?.number && group.id === wanted.id);
  const chosen = last?.chosen ? find(last) : undefined;
  const inHand = chosen ?? find(check);
  const choose = ({ number, group }: Spot, on = true) => setLast({ number, id: group.id, chosen: on });

  function mark(spot: Spot, verdict: Mark) {
    choose(spot, false);
    void desk.act(`quiz.${verdict}`, { question: spot.number, group: spot.group.id });
  }

  function take(chord: string): boolean {
    const verdict = MARKS.find((one) =>
      CONTROLS.some(
        (control) => control.id === `quiz.${one}` && keysOf(control, view.preferences.bindings).includes(chord),
      ),
    );
    const step = desk.isBound(chord) ? undefined : STEPS[chord];
    // The second half of a double press must not fall on the first in doubt.
    if (verdict && !chosen && markedChosen && isSecondPress()) return true;
    setMarkedChosen(Boolean(verdict && chosen));
    if (step) {
      const from = chosen ?? find(last) ?? inHand;
      const to = spots[from ? spots.indexOf(from) + step : 0] ?? from;
      if (to) choose(to);
    } else if (chosen && verdict) mark(chosen, verdict);
    else if (chosen && chord === 'Escape') choose(chosen, false);
    else return false;
    return true;
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const chord = chordOf(event);
    const elsewhere = document.querySelector('dialog[open]') ?? document.activeElement?.matches('input, textarea');
    if (chord && !elsewhere && take(chord)) event.preventDefault();
  });
  useEffect(() => {
    // Before the console's own listener, which passes over a key that has been taken.
    const listening = new AbortController();
    window.addEventListener('keydown', (event) => onKey(event), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  return { inHand, choose, mark };
}
