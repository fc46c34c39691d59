import { useState } from 'react';
import type { RiskOperatorView } from '@/lib/games/risk/views';
import { useDesk } from '../../../_console/use-desk';
import { useRoute } from '../use-route';
import { matching } from './matching';
import { promptFor, type Answer, type Picked } from './prompts';

/** A stack of hundreds has as many answers, and the rest are found by typing. */
const LISTED = 80;

/** The panel's question, what has been typed in answer, and which answer Enter would take. */
export function usePrompt(game: RiskOperatorView) {
  const { desk, view } = useDesk();
  const [draft, setDraft] = useState<Picked & { moment?: string }>({});
  const [typed, setTyped] = useState('');
  const [cursor, setCursor] = useState<{ question: string; row: number } | null>(null);
  const [busy, setBusy] = useState(false);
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

  return {
    prompt,
    routing,
    picked,
    typed,
    answers,
    busy,
    active: answers[row],
    type,
    moveBy: (rows: number) =>
      setCursor({ question: prompt.question, row: Math.min(answers.length - 1, Math.max(0, row + rows)) }),
    /** While a move is on its way, the answers belong to a board that has gone. */
    take: (answer: Answer | undefined) => {
      if (busy || !answer) return;
      type('');
      answer.choose();
    },
  };
}

export type Prompting = ReturnType<typeof usePrompt>;
