'use client';

import { useEffect, useState } from 'react';
import { SCENE_NAMES } from '@/lib/room/ceremony/state';
import { isHeld } from '@/lib/room/stage/state';
import { say, t } from '../_language/say';
import { keep, kept } from '../_client/kept';
import { Recovering } from '../_client/recovering';
import { Linked, useMirror } from '../_client/use-link';
import type { PhoneUi } from '../_games/screens';
import { useGameUi } from '../_games/use-game-ui';
import { classes } from '../_ui/classes';
import { Face } from '../_ui/face';
import { Notice } from '../_ui/notice';
import { BuzzerCheck } from './buzzer-check';
import { Entrance } from './entrance';
import { Between, Standing, type Views } from './evening/between';
import { Evening } from './evening/evening';
import { WithStage } from './guest/with-stage';
import { Held } from './stage';
import { Pressing } from './use-press';
import { Waiting } from './waiting';
import { msg } from '@/lib/language/words';
import { translated } from '../_language/translated';

function Content({ audience, player, ui }: Views & { ui: PhoneUi | null }) {
  const { game } = audience;
  if (isHeld(audience)) return <Held {...audience}>{!game && <Standing player={player} />}</Held>;
  if (audience.ceremony)
    return <Waiting title={say(SCENE_NAMES[audience.ceremony])}>{t('There is nothing to press for now.')}</Waiting>;
  if (!game) return <Between audience={audience} player={player} />;
  if (player.bot && player.seat)
    return <Waiting title={t('A bot has your seat')}>{t('Ask the host when you want it back.')}</Waiting>;
  return ui ? <ui.Pad game={game} seat={player.game} me={player.id} /> : <Waiting title={t('One moment…')} />;
}

function Play({ audience, player }: Views) {
  // In the lobby this fetches the coming game's controls, while nobody is in a hurry.
  const ui = useGameUi(audience.featured, 'phone');
  if (player.tried !== null) return <BuzzerCheck tried={player.tried} />;
  const content = <Content audience={audience} player={player} ui={ui} />;
  return audience.blackout ? (
    content
  ) : (
    <Evening audience={audience} player={player}>
      {content}
    </Evening>
  );
}

function Joined({ code, onDismissed }: { code: string; onDismissed: (why: string) => void }) {
  const { audience, player, connected, dismissed } = useMirror((mirror) => mirror);
  useEffect(() => {
    // Any other refusal says nothing against the token, and forgetting it would lose the seat.
    if (dismissed?.code === 'unauthorised' || dismissed?.code === 'unknown-room') onDismissed(dismissed.message);
  }, [dismissed, onDismissed]);
  if (!audience || !player || dismissed) return <Notice title={dismissed?.message ?? t('Connecting…')} />;
  return (
    <div
      data-theme={audience.brand.theme}
      className="house-lights fixed inset-0 flex touch-none flex-col overscroll-none p-safe-3 select-none [-webkit-tap-highlight-color:transparent] [-webkit-touch-callout:none]"
    >
      <WithStage>
        <header className="grid grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-3 px-1 pb-3">
          <Face id={player.id} size={40} className="row-span-2" />
          <h1 dir="auto" className="truncate text-left text-xl font-extrabold">
            {player.name}
          </h1>
          <p
            role="status"
            className={classes(
              'rounded-full px-3 py-1 text-sm font-bold',
              connected ? 'bg-ink-800 text-good' : 'bg-rival-deep',
            )}
          >
            {connected ? `● ${t('Connected')}` : `○ ${t('Reconnecting…')}`}
          </p>
          <p className="text-mist col-span-2 flex text-sm whitespace-pre">
            <bdi className={classes('truncate', player.team && 'font-bold text-white')}>
              {player.team?.name ?? player.seat?.label ?? t('Audience')}
            </bdi>
            {` · ${code}`}
          </p>
        </header>
        {/* A screen reader announces changes only in a live region that was there before them. */}
        <main aria-live="polite" className="relative flex min-h-0 flex-1 flex-col gap-3">
          <Pressing moment={audience.moment}>
            <Recovering meanwhile={<Waiting title={t('Back in a moment')}>{t('The host can play for you.')}</Waiting>}>
              <Play audience={audience} player={player} />
            </Recovering>
          </Pressing>
        </main>
      </WithStage>
    </div>
  );
}

export const Phone = translated('phone', msg('page title|Play'), function Phone({ code }: { code: string }) {
  const [token, setToken] = useState(() => kept(`player.${code}`));
  const [note, setNote] = useState<string | null>(null);
  if (!token) return <Entrance code={code} note={note} onEntered={() => setToken(kept(`player.${code}`))} />;

  function leave(why: string) {
    // Another tab may have joined again since.
    if (kept(`player.${code}`) === token) keep(`player.${code}`, '');
    setNote(why);
    setToken(null);
  }

  return (
    <Linked key={token} as={{ role: 'player', code, token }}>
      <Joined code={code} onDismissed={leave} />
    </Linked>
  );
});
