import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { RiskOperatorView } from '@/lib/games/risk/views';
import { useDesk } from '../../../_console/use-desk';
import { useRoute } from '../use-route';
import { matching } from '../matching';
import type { Answer, Picked } from './answers';
import { promptFor } from './prompts';

/** A stack of hundreds has as many answers, and the rest are found by typing. */
const LISTED = 80;

/** The panel's question, what has been typed in answer, and which answer Enter would take. */
export function usePrompt(game: RiskOperatorView) {
  const { desk, view } = useDesk();
  const [draft, setDraft] = useState<Picked & { moment?: string }>({});
  const [typed, setTyped] = useState('');
  const [cursor, setCursor] = useState<{ question: string; row: number } | null>(null);
  const [busy, setBusy] = useState(false);
  /** Lines that were entered while a move was on its way. */
  const [ahead, setAhead] = useState<string[]>([]);
  const field = useRef<HTMLInputElement>(null);
  const clicked = useRef({ tookKeys: false });
  const routing = useRoute(game, (at) => void desk.submit('risk.aim', { at }));
  const moment = `${view.moment} ${game.step.name}`;
  const picked = draft.moment === moment ? draft : {};

  const prompt = promptFor({
    game,
    routing,
    picked,
    pick: (chosen) => setDraft({ ...chosen, moment }),
    send({ action, params }) {
      setBusy(true);
      void desk.act(action, params).then(() => setBusy(false));
    },
  });
  const answers = matching(prompt.answers, typed).slice(0, LISTED);
  const row = cursor?.question === prompt.question ? cursor.row : typed.trim() || prompt.hasDefault ? 0 : -1;

  function type(text: string) {
    setTyped(text);
    setCursor(null);
  }

  /** A line that fits nothing comes back to the field, and those after it are dropped. */
  const catchUp = useEffectEvent(([line = '', ...rest]: string[]) => {
    const [answer] = matching(prompt.answers, line);
    setAhead(answer ? rest : []);
    if (answer) answer.choose();
    else type(line);
  });
  useEffect(() => {
    const timer = busy || ahead.length === 0 ? undefined : setTimeout(() => catchUp(ahead));
    return () => clearTimeout(timer);
  }, [busy, ahead]);

  // While a move is on its way, the answers belong to a board that has gone.
  const waiting = busy || ahead.length > 0;
  const active = answers[row];

  function enter() {
    clicked.current.tookKeys = false;
    if (waiting && typed.trim()) setAhead([...ahead, typed]);
    else if (waiting || !active) return;
    else active.choose();
    type('');
  }

  /** Picking a territory gives the field the keys, so that Enter finishes that move and not the suggested one. */
  function click(answer: Answer | undefined) {
    if (waiting || !answer) return;
    const leadsOn = answer.at !== undefined && (game.round > 0 || game.step.name === 'together');
    const tookKeys = clicked.current.tookKeys || document.activeElement !== field.current;
    clicked.current = { tookKeys: leadsOn && tookKeys };
    if (leadsOn) field.current?.focus();
    else if (tookKeys) field.current?.blur();
    type('');
    answer.choose();
  }

  const moveBy = (rows: number) =>
    setCursor({ question: prompt.question, row: Math.min(answers.length - 1, Math.max(0, row + rows)) });

  return { prompt, routing, picked, typed, answers, active, waiting, field, type, moveBy, enter, click };
}

export type Prompting = ReturnType<typeof usePrompt>;
