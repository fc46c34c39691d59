'use client';

import { useEffect, useRef, useState, type SyntheticEvent } from 'react';
import type { OperatorView } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import { rich, say, t } from '../_language/say';
import { callApi } from '../_client/api';
import { keep } from '../_client/kept';
import { useOperatorKey } from '../_client/use-operator-key';
import { Mark } from '../_ui/logo';
import { Notice } from '../_ui/notice';
import { Frame } from './frame';
import { lendFocus } from './lend-focus';
import { msg } from '@/lib/language/words';
import { translated } from '../_language/translated';

/* eslint-disable showcaller/prose -- They are names. */
const PLAYERS = [
  { identity: 'left', name: 'Robin' },
  { identity: 'right', name: 'Sam' },
];
/* eslint-enable showcaller/prose */

const CONSOLE = { width: 1220, height: 700 };
const DISPLAY = { width: 640, height: 360 };
const PHONE = { width: 340, height: 540 };

/** Joins both phones. Doing it again finds the same two players, in this browser or another. */
async function prepare(code: string, key: string): Promise<Refusal | 'ready'> {
  if (!key) return new Refusal('unauthorised', msg('This browser has no key to room {code}.', { code }));
  const view = await callApi<OperatorView>(`/rooms/${code}`, { key });
  if (view instanceof Refusal) return view;
  if (!view.rehearsal) return new Refusal('not-allowed', msg('Room {code} is a real show, not a rehearsal.', { code }));
  for (const { identity, name } of PLAYERS) {
    const attempt = `rehearsal ${identity} ${key}`;
    const joined = await callApi<{ token: string }>(`/rooms/${code}/players`, { body: { name }, attempt });
    // A phone that is refused shows the join form, as a real one would.
    if (!(joined instanceof Refusal)) keep(`player.${code}`, joined.token, identity);
  }
  return 'ready';
}

function Screens({ code, secret }: { code: string; secret: string }) {
  const desk = useRef<HTMLIFrameElement>(null);
  useEffect(() => {
    const listening = new AbortController();
    lendFocus(window, () => desk.current?.contentWindow, listening.signal);
    return () => listening.abort();
  }, []);

  function loaded({ currentTarget: { contentWindow } }: SyntheticEvent<HTMLIFrameElement>) {
    if (contentWindow) lendFocus(contentWindow, () => desk.current?.contentWindow);
  }

  return (
    <div className="flex h-dvh min-h-[30rem] min-w-[56rem] flex-col gap-2 px-3 pt-2 pb-3">
      <header className="flex items-center gap-3">
        <Mark className="h-7" />
        <h1 className="headline text-lg">{t('Rehearsal')}</h1>
        <p className="mr-auto ml-2 text-sm leading-tight">
          {rich(
            '<b>Click the gold button at the foot of the console to start.</b> The next step is always there, with its key. Click a phone to play as its owner.',
            { b: <b className="text-gold" /> },
          )}
        </p>
        <a href="/" className="text-mist shrink-0 text-sm underline">
          {t('Back to the menu')}
        </a>
      </header>
      <main className="grid min-h-0 flex-1 grid-cols-[1fr_16vw_16vw] grid-rows-[calc(18.2vw+1.5rem)_1fr] gap-x-3 gap-y-2">
        <Frame
          ref={desk}
          title={t('Console: what you see')}
          src={`/console/${code}#key=${secret}`}
          least={CONSOLE}
          className="row-span-2"
          onLoad={({ currentTarget }) => currentTarget.contentWindow?.focus()}
        />
        <Frame
          title={t('Display: what the room sees')}
          src={`/display/${code}`}
          least={DISPLAY}
          allow="fullscreen 'none'"
          className="col-span-2"
          onLoad={loaded}
        />
        {PLAYERS.map(({ identity }, place) => (
          <Frame
            key={identity}
            data-identity={identity}
            title={t('Phone {number}', { number: place + 1 })}
            src={`/play/${code}`}
            least={PHONE}
            onLoad={loaded}
          />
        ))}
      </main>
    </div>
  );
}

export const Rehearsal = translated('all', msg('Rehearsal'), function Rehearsal({ code }: { code: string }) {
  const key = useOperatorKey(code);
  const [state, setState] = useState<Refusal | 'ready' | null>(null);
  useEffect(() => void (key !== null && prepare(code, key).then(setState)), [code, key]);
  if (state === 'ready' && key) return <Screens code={code} secret={key} />;
  const refusal = state instanceof Refusal ? state : null;
  return (
    <Notice title={refusal ? say(refusal.message) : t('Setting the stage…')}>
      {refusal && (
        <a href="/" className="underline">
          {t('Go to the menu')}
        </a>
      )}
    </Notice>
  );
});
