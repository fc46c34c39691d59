'use client';

import { useState, type SubmitEvent } from 'react';
import { Refusal, type RefusalCode } from '@/lib/refusal';
import { tidyCode } from '@/lib/room/code';
import { kept } from '../_client/kept';
import { Button } from '../_ui/button';
import { Notice } from '../_ui/notice';
import { Problem } from '../_ui/problem';
import { askForSeat, join } from './joining';

/** What someone who is already in the room can be told when they join again. */
const MAY_BE_IN: RefusalCode[] = ['name-taken', 'room-locked', 'room-full'];

interface Props {
  /** Left out, the form asks for it. */
  code?: string;
  /** A code that led nowhere, for them to correct. */
  tried?: string;
  /** Why they are here again. */
  note?: string | null;
  /** The phone now holds a token, or a request for a seat. */
  onSent: (code: string) => void;
}

export function JoinForm({ code, tried = '', note = null, onSent }: Props) {
  const [typedCode, setTypedCode] = useState(tried);
  const [name, setName] = useState(() => kept('name') ?? '');
  const [problem, setProblem] = useState(note);
  const [busy, setBusy] = useState(false);
  const [mayBeIn, setMayBeIn] = useState(false);

  async function send(ask: typeof join | typeof askForSeat) {
    const room = code ?? tidyCode(typedCode);
    setBusy(true);
    const answer = await ask(room, name);
    setBusy(false);
    if (!(answer instanceof Refusal)) return onSent(room);
    setProblem(answer.message);
    if (ask === join) setMayBeIn(MAY_BE_IN.includes(answer.code));
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void send(join);
  }

  return (
    <Notice title={code ? `Join room ${code}` : 'Join the show'}>
      <form onSubmit={submit} className="flex flex-col gap-4 text-left">
        {!code && (
          <label className="flex flex-col gap-1.5 font-semibold">
            Room code
            <input
              autoFocus
              autoCapitalize="characters"
              autoComplete="off"
              autoCorrect="off"
              spellCheck={false}
              value={typedCode}
              onChange={(event) => setTypedCode(event.target.value)}
              className="field headline h-14 text-center text-2xl tracking-[0.3em]"
            />
          </label>
        )}
        <label className="flex flex-col gap-1.5 font-semibold">
          Your name
          <input
            autoFocus={Boolean(code)}
            autoComplete="nickname"
            autoCorrect="off"
            enterKeyHint="go"
            dir="auto"
            value={name}
            onChange={(event) => setName(event.target.value)}
            className="field h-14 text-center text-2xl"
          />
        </label>
        <Problem>{problem}</Problem>
        <Button type="submit" look="primary" size="large" disabled={busy}>
          {busy ? 'Joining…' : 'Join'}
        </Button>
      </form>
      {mayBeIn && (
        <div className="flex flex-col gap-2">
          <p className="text-mist">Already in this room, on another phone or without one?</p>
          <Button size="large" disabled={busy} onClick={() => void send(askForSeat)}>
            That’s me
          </Button>
        </div>
      )}
    </Notice>
  );
}

export function JoinByCode(props: Pick<Props, 'tried' | 'note'>) {
  return <JoinForm {...props} onSent={(code) => location.assign(`/play/${code}`)} />;
}
