'use client';

import { useState, type SubmitEvent } from 'react';
import type { Words } from '@/lib/language/words';
import type { Joining } from '@/lib/protocol';
import { Refusal, type RefusalCode } from '@/lib/refusal';
import { tidyCode } from '@/lib/room/code';
import { t } from '../_language/say';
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
  /** Null until it is known. */
  joining?: Joining | null;
  onRefused?: () => void;
  /** Why they are here again. */
  note?: Words | null;
  /** The phone now holds a token, or a request for a seat. */
  onSent: (code: string) => void;
}

export function JoinForm({ code, tried = '', joining, note = null, onSent, onRefused }: Props) {
  const [typedCode, setTypedCode] = useState(tried);
  const [name, setName] = useState(() => kept('name') ?? '');
  const [problem, setProblem] = useState(note);
  const [busy, setBusy] = useState(false);
  const [mayBeIn, setMayBeIn] = useState(false);
  const list = joining?.list;
  // Someone who was given a name has to type it to get their seat back.
  const nameless = joining?.generated && !mayBeIn;
  const chosen = nameless || list?.every((one) => one.name !== name) ? '' : name;

  async function send(ask: typeof join | typeof askForSeat) {
    const room = code ?? tidyCode(typedCode);
    setBusy(true);
    const answer = await ask(room, chosen);
    setBusy(false);
    // The room's own page has its list.
    if (!(answer instanceof Refusal) || (!code && answer.code === 'name-unlisted')) return onSent(room);
    onRefused?.();
    setProblem(answer.message);
    if (ask === join) setMayBeIn(MAY_BE_IN.includes(answer.code));
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void send(joining?.generated && mayBeIn ? askForSeat : join);
  }

  return (
    <Notice title={code ? t('Join room {code}', { code }) : t('Join the show')}>
      <form onSubmit={submit} className="flex flex-col gap-4 text-left">
        {!code && (
          <label className="flex flex-col gap-1.5 font-semibold">
            {t('Room code')}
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
        {nameless ? (
          <p className="text-mist text-center text-lg">{t('In this room you are given a name.')}</p>
        ) : (
          <label className="flex flex-col gap-1.5 font-semibold">
            {t('Your name')}
            {list ? (
              <select
                value={chosen}
                onChange={(event) => setName(event.target.value)}
                className="field h-14 w-full text-center text-2xl"
              >
                <option value="">{t('Pick your name')}</option>
                {list.map(({ name, taken }) => (
                  <option key={name} value={name}>
                    {taken ? t('{name} (in the room)', { name }) : name}
                  </option>
                ))}
              </select>
            ) : (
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
            )}
          </label>
        )}
        <Problem>{problem}</Problem>
        <Button type="submit" look="primary" size="large" disabled={busy}>
          {busy ? t('Joining…') : joining?.generated && mayBeIn ? t('That’s me') : t('button|Join')}
        </Button>
      </form>
      {joining?.generated && (
        <Button look="quiet" size="medium" onClick={() => setMayBeIn(!mayBeIn)}>
          {mayBeIn ? t('I am new here') : t('I already have a name here')}
        </Button>
      )}
      {mayBeIn && !joining?.generated && (
        <div className="flex flex-col gap-2">
          <p className="text-mist">{t('Already in this room, on another phone or without one?')}</p>
          <Button size="large" disabled={busy} onClick={() => void send(askForSeat)}>
            {t('That’s me')}
          </Button>
        </div>
      )}
    </Notice>
  );
}

export function JoinByCode(props: Pick<Props, 'tried' | 'note'>) {
  return <JoinForm {...props} onSent={(code) => location.assign(`/play/${code}`)} />;
}
