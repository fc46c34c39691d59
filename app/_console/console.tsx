'use client';

import { useState } from 'react';
import type { DisplayView, OperatorView } from '@/lib/protocol';
import { say, t } from '../_language/say';
import { Recovering } from '../_client/recovering';
import { mayPass } from '../_client/link';
import { Linked, useLink, useMirror } from '../_client/use-link';
import { useOperatorKey } from '../_client/use-operator-key';
import { useWakeLock } from '../_client/use-wake-lock';
import { useGameUi } from '../_games/use-game-ui';
import { Notice } from '../_ui/notice';
import { Desk } from './desk';
import { Dialogs } from './dialogs/dialogs';
import { Lobby } from './lobby';
import { NextStep } from './next-step';
import { Sidebar } from './sidebar';
import { TopBar } from './top-bar';
import { DeskContext } from './use-desk';
import { useKeys } from './use-keys';
import { Warnings } from './warnings';
import { msg } from '@/lib/language/words';
import { translated } from '../_language/translated';

const UNDRAWN = msg('This panel could not be drawn. The keys and the buttons below still work, and so does undo.');

function Running({ view, display }: { view: OperatorView; display: DisplayView }) {
  const link = useLink();
  const [desk] = useState(() => new Desk(link));
  const ui = useGameUi(view.setup.game, 'console');
  useKeys(desk);
  useWakeLock();
  return (
    <DeskContext value={{ desk, view }}>
      <div data-revision={view.revision} className="flex h-dvh min-h-[36rem] min-w-[60rem] flex-col">
        <TopBar />
        <Warnings />
        <div className="flex min-h-0 flex-1 gap-3 p-3">
          <main aria-busy={!ui} className="flex min-w-0 flex-1 flex-col gap-3">
            <Recovering meanwhile={<p className="card p-6 text-xl">{say(UNDRAWN)}</p>}>
              {ui && (view.game ? <ui.Panel game={view.game} /> : <Lobby ui={ui} />)}
            </Recovering>
          </main>
          <Sidebar display={display} placed={ui?.placed ?? []} />
        </div>
        <NextStep />
      </div>
      <Dialogs ui={ui} />
    </DeskContext>
  );
}

function Locked({ why }: { why: string }) {
  return (
    <Notice title={why}>
      <p className="text-mist">
        {t('Open the room from the host’s menu, or use the link under Settings on a console that is already open.')}
      </p>
      <a href="/" className="underline">
        {t('Go to the menu')}
      </a>
    </Notice>
  );
}

function Connecting() {
  const { operator, display, dismissed } = useMirror((mirror) => mirror);
  if (dismissed && (!mayPass(dismissed) || !operator)) return <Locked why={dismissed.message} />;
  return operator && display ? <Running view={operator} display={display} /> : <Notice title={t('Connecting…')} />;
}

export const Console = translated('all', msg('Console'), function Console({ code }: { code: string }) {
  const key = useOperatorKey(code);
  if (key === null) return null;
  if (key === '') return <Locked why={t('This browser has no key to room {code}.', { code })} />;
  return (
    <Linked as={{ role: 'operator', code, key }}>
      <Connecting />
    </Linked>
  );
});
