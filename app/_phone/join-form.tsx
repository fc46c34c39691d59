'use client';

import { useState, type SubmitEvent } from 'react';
import { Refusal } from '@/lib/refusal';
import { CODE_LENGTH, tidyCode } from '@/lib/room/code';
import { callApi } from '../_client/api';
import { newId } from '../_client/ids';
import { keep, kept } from '../_client/kept';
import { Button } from '../_ui/button';
import { Notice } from '../_ui/notice';
import { Problem } from '../_ui/problem';

async function join(code: string, name: string): Promise<string | Refusal> {
  if (code.length !== CODE_LENGTH)
    return new Refusal('unknown-room', `The code has ${CODE_LENGTH} letters. It is on the big screen.`);
  const held = kept(`player.${code}`);
  if (held) return held;
  // Kept, so that trying again after a lost answer, even through a reload, is the same join.
  const attempt = kept(`joining.${code}`) || newId();
  keep(`joining.${code}`, attempt);
  const joined = await callApi<{ token: string }>(`/rooms/${encodeURIComponent(code)}/players`, {
    body: { name },
    attempt,
  });
  if (joined instanceof Refusal) return joined;
  keep(`player.${code}`, joined.token);
  keep(`joining.${code}`, '');
  keep('name', name);
  return joined.token;
}

interface Props {
  /** Left out, the form asks for it. */
  code?: string;
  /** Why they are here again. */
  note?: string | null;
  onJoined: (token: string, code: string) => void;
}

export function JoinForm({ code, note = null, onJoined }: Props) {
  const [typedCode, setTypedCode] = useState('');
  const [name, setName] = useState(() => kept('name') ?? '');
  const [problem, setProblem] = useState(note);
  const [busy, setBusy] = useState(false);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const room = code ?? tidyCode(typedCode);
    setBusy(true);
    const token = await join(room, name);
    setBusy(false);
    if (token instanceof Refusal) setProblem(token.message);
    else onJoined(token, room);
  }

  return (
    <Notice title={code ? `Join room ${code}` : 'Join the show'}>
      <form onSubmit={(event) => void submit(event)} className="flex flex-col gap-4 text-left">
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
    </Notice>
  );
}

export function JoinByCode() {
  return <JoinForm onJoined={(_, code) => location.assign(`/play/${code}`)} />;
}
