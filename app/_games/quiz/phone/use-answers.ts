import { useEffect, useRef, useState } from 'react';
import type { Answer } from '@/lib/games/quiz/state';
import { keep, kept } from '../../../_client/kept';
import { useLink } from '../../../_client/use-link';

/** An answer that the server does not have yet. */
export interface Draft {
  answer: Answer;
  sending?: boolean;
  /** Why it was refused. */
  problem?: string;
  /** The server was out of reach for so long that the link gave up on it. */
  lost?: boolean;
}

type Drafts = Record<string, Draft | undefined>;

export const keptDrafts = (code: string) => JSON.parse(kept(`answers.${code}`) ?? '{}') as Drafts;

const keepDrafts = (code: string, drafts: Drafts) =>
  keep(`answers.${code}`, Object.values(drafts).some(Boolean) ? JSON.stringify(drafts) : '');

/** Of the questions that are open. One that was on its way may never have arrived, so it comes back as unsent. */
function restore(code: string, open: string[]): Drafts {
  const stored = keptDrafts(code);
  return Object.fromEntries(open.map((id) => [id, stored[id] && { answer: stored[id].answer }]));
}

/** Holds each question's answer until the server has it, through a reload too. */
export function useAnswers(open: string[]) {
  const link = useLink();
  const [drafts, setDrafts] = useState(() => restore(link.code, open));
  // Two fingers can land before React redraws.
  const latest = useRef(drafts);
  const queue = useRef<Promise<void> | null>(null);
  // This forgets the drafts of questions that have closed.
  useEffect(() => keepDrafts(link.code, latest.current), [link]);

  function put(id: string, draft: Draft | undefined) {
    latest.current = { ...latest.current, [id]: draft };
    keepDrafts(link.code, latest.current);
    setDrafts(latest.current);
  }

  /** One at a time, so that a resend of an earlier answer cannot overtake a change of mind. */
  function send(id: string, answer: Answer, timeStamp: number) {
    const before = latest.current[id];
    if (before?.sending && String(before.answer) === String(answer)) return;
    const draft = { answer, sending: true };
    const pressedAt = link.clock.stamp(timeStamp);
    const deliver = async () => {
      const ack = await link.send({ action: 'quiz.answerTo', params: { id, answer }, pressedAt });
      if (queue.current === turn) queue.current = null;
      if (latest.current[id] === draft)
        put(id, ack.ok ? undefined : { answer, problem: ack.error.message, lost: ack.error.code === 'no-answer' });
    };
    // It leaves before the page is redrawn, which on a slow phone takes longer than the server allows a touch.
    const turn: Promise<void> = queue.current ? queue.current.then(deliver) : deliver();
    queue.current = turn;
    put(id, draft);
    navigator.vibrate?.(30);
  }

  return { drafts, send, write: (id: string, answer: Answer) => put(id, { answer }) };
}

/** What each kind of question's controls are given. */
export interface Answering {
  /** The draft if there is one, and otherwise what is saved. */
  answer: Answer | undefined;
  /** It is not the answer that is saved, nor on its way. */
  unsent: boolean;
  write: (answer: Answer) => void;
  send: (answer: Answer, timeStamp: number) => void;
}
