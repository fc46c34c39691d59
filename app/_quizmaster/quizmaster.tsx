'use client';

import { useEffect, useState } from 'react';
import type { QuizmasterView } from '@/lib/protocol';
import { t } from '../_language/say';
import { keyFromLink } from '../_client/kept';
import { Recovering } from '../_client/recovering';
import { Linked, useMirror } from '../_client/use-link';
import { useWakeLock } from '../_client/use-wake-lock';
import { Pressing } from '../_phone/use-press';
import { classes } from '../_ui/classes';
import { ClockText } from '../_ui/clock-text';
import { FitText } from '../_ui/fit-text';
import { IntervalClock } from '../_ui/interval-clock';
import { Notice } from '../_ui/notice';
import { Card } from './card';
import { Verdicts } from './verdicts';
import { msg } from '@/lib/language/words';
import { translated } from '../_language/translated';

function Heading({ view: { title, prompt } }: { view: QuizmasterView }) {
  const connected = useMirror((mirror) => mirror.connected);
  return (
    <header className="flex items-center gap-4 px-1">
      <div className="min-w-0 flex-1">
        <div className="flex flex-wrap items-center gap-x-3 text-xs whitespace-nowrap roomy:text-base">
          <h1 className="caption text-mist truncate max-sm:tracking-normal">{title ?? t('Quizmaster')}</h1>
          <p
            role="status"
            className={classes('font-bold', connected ? 'text-good' : 'bg-rival-deep rounded-full px-3')}
          >
            {connected ? `● ${t('Connected')}` : `○ ${t('Reconnecting…')}`}
          </p>
        </div>
        {prompt && (
          <div className="flex items-baseline gap-x-4 text-lg font-extrabold roomy:text-3xl">
            <p role="status" aria-label={t('Answering')} className="truncate">
              {prompt.answering ?? <span className="text-mist">{t('Nobody is answering')}</span>}
            </p>
            <p className="text-gold shrink-0">{prompt.standing}</p>
          </div>
        )}
      </div>
      {prompt?.clock && (
        <ClockText
          clock={prompt.clock}
          className={classes(
            'data-urgent:text-gold text-3xl font-extrabold roomy:text-6xl',
            !prompt.clock.running && 'text-mist',
          )}
        />
      )}
    </header>
  );
}

const Idle = ({ children }: { children: string }) => (
  <p className="text-mist m-auto max-w-md text-center text-2xl font-bold text-balance">{children}</p>
);

function Paused({ title, clock }: NonNullable<QuizmasterView['paused']>) {
  return (
    <div role="status" className="m-auto flex w-full flex-col gap-2 text-center text-2xl font-extrabold">
      <h2>
        <FitText max={72} min={20} className="headline h-20">
          {title}
        </FitText>
      </h2>
      {clock && <IntervalClock clock={clock} className="text-6xl" />}
      <p className="text-mist text-xl font-bold">{t('The show is paused until the host goes on.')}</p>
    </div>
  );
}

function Reading({ view }: { view: QuizmasterView }) {
  const { prompt, paused, title, moment } = view;
  useWakeLock();
  return (
    <div className="house-lights fixed inset-0 flex touch-none flex-col gap-2 overscroll-none p-safe-3 select-none roomy:gap-4">
      <Heading view={view} />
      <main className="relative flex min-h-0 flex-1 gap-2 portrait:flex-col roomy:gap-4">
        <Recovering meanwhile={<Idle>{t('One moment…')}</Idle>}>
          <Pressing moment={moment}>
            {paused ? (
              <Paused {...paused} />
            ) : prompt ? (
              <>
                <Card prompt={prompt} />
                <Verdicts prompt={prompt} />
              </>
            ) : (
              <Idle>
                {title ? t('There is nothing to read just now.') : t('Questions come here once a game starts.')}
              </Idle>
            )}
          </Pressing>
        </Recovering>
      </main>
    </div>
  );
}

function ShutOut({ why }: { why: string }) {
  return (
    <Notice title={why}>
      <p className="text-mist">{t('Ask the host for the QR code under Remotes, in the console’s settings.')}</p>
    </Notice>
  );
}

function Connecting() {
  const { quizmaster, dismissed } = useMirror((mirror) => mirror);
  if (dismissed?.code === 'unauthorised' || dismissed?.code === 'unknown-room')
    return <ShutOut why={dismissed.message} />;
  return quizmaster ? <Reading view={quizmaster} /> : <Notice title={dismissed?.message ?? t('Connecting…')} />;
}

export const Quizmaster = translated('all', msg('Quizmaster'), function Quizmaster({ code }: { code: string }) {
  const [key, setKey] = useState(() => keyFromLink('key', `quizmaster.${code}`));
  useEffect(() => {
    // A new link differs only in its fragment, so opening it in this tab loads nothing.
    const reread = () => setKey(keyFromLink('key', `quizmaster.${code}`));
    window.addEventListener('hashchange', reread);
    return () => window.removeEventListener('hashchange', reread);
  }, [code]);
  if (!key) return <ShutOut why={t('This browser has no quizmaster’s key to room {code}.', { code })} />;
  return (
    <Linked key={key} as={{ role: 'quizmaster', code, key }}>
      <Connecting />
    </Linked>
  );
});
