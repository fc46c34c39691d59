'use client';

import { useState } from 'react';
import type { DisplayView } from '@/lib/protocol';
import { HOLDING_TITLES } from '@/lib/room/stage/state';
import { say } from '../_language/say';
import { Recovering } from '../_client/recovering';
import { useSpeaker } from '../_client/sound/use-speaker';
import { Linked, useMirror } from '../_client/use-link';
import { Canvas } from '../_display/canvas';
import { PlayingClip } from '../_display/media';
import type { DisplayUi } from '../_games/screens';
import { useGameUi } from '../_games/use-game-ui';
import { BrandLogo } from '../_ui/brand';
import { classes } from '../_ui/classes';
import { ClockText } from '../_ui/clock-text';
import { IntervalClock } from '../_ui/interval-clock';
import { QrCode } from '../_ui/qr-code';
import { useLanded } from '../_ui/use-landed';
import { ceremonyThird, itemThird, nightBoard } from './evening';
import type { Graphics } from './graphics';
import { LowerThird, PANEL, Scores } from './panels';
import { readSwitches, type Switches } from './switches';
import { msg } from '@/lib/language/words';
import { translated } from '../_language/translated';

interface Props {
  view: DisplayView;
  switches: Switches;
}

/** The operator's own takes the place of any other. */
function Foot({ view: { lowerThird, holding, game }, switches, third }: Props & Pick<Graphics, 'third'>) {
  if (lowerThird && switches.typed) return <LowerThird key="typed" third={{ tone: 'gold', ...lowerThird }} />;
  if (!switches.auto) return null;
  if (!holding) return third && <LowerThird third={third} media={game?.media} />;
  return (
    <LowerThird
      key="held"
      third={{ tone: 'house', title: say(HOLDING_TITLES[holding.screen]), detail: holding.message }}
    >
      {holding.screen === 'interval' && <IntervalClock clock={holding.clock} />}
    </LowerThird>
  );
}

function Layout({ view, switches, graphics }: Props & { graphics: Graphics | null }) {
  const { brand, countdown, holding, invitation, locked } = view;
  const night = nightBoard(view);
  const board = night ?? graphics;
  return (
    <div className="absolute inset-[5%]">
      <div className="absolute top-0 left-0 flex items-start gap-[14px]">
        {switches.scores && board && <Scores {...board} />}
        {switches.board && !night && !holding && graphics?.board}
      </div>
      {switches.clock && countdown && !holding && (
        <p className={classes(PANEL, 'enter-fade absolute top-0 left-1/2 -translate-x-1/2 px-[32px]')}>
          <ClockText clock={countdown} className="text-[88px] font-black" />
        </p>
      )}
      <div className="absolute top-0 right-0 flex max-w-[480px] flex-col items-end gap-[14px]">
        {switches.brand && <BrandLogo brand={brand} className="h-[110px] max-w-[320px]" />}
        {switches.brand && !brand.logo && brand.title && (
          <bdi className={classes(PANEL, 'headline text-gold px-[18px] py-[10px] wrap-anywhere')}>{brand.title}</bdi>
        )}
        {switches.join && invitation && !locked && (
          <div className={classes(PANEL, 'flex items-center gap-[14px] p-[10px] text-right')}>
            <p className="text-[24px] font-semibold wrap-anywhere">
              {invitation.address.replace('http://', '')}
              <b className="text-gold block text-[56px] font-black tracking-widest">{invitation.code}</b>
            </p>
            <QrCode url={`${invitation.address}/play/${invitation.code}`} className="size-[170px] shrink-0" />
          </div>
        )}
      </div>
      <div className="absolute inset-x-0 bottom-0 flex">
        <Foot
          view={view}
          switches={switches}
          third={night ? null : (ceremonyThird(view) ?? graphics?.third ?? itemThird(view))}
        />
      </div>
    </div>
  );
}

function InPlay({ game: now, ui, ...rest }: Props & { game: object; ui: DisplayUi['overlay'] }) {
  const { landing } = ui;
  const game = useLanded(now, (before, after) => landing?.threw(before, after) ?? false, landing?.seconds ?? 0);
  return <Layout {...rest} graphics={ui.graphics(game, rest.view.round?.title ?? null)} />;
}

function Show({ view }: { view: DisplayView }) {
  const ui = useGameUi(view.featured, 'display');
  const [switches] = useState(() => readSwitches(location.search));
  const { clip } = useSpeaker('overlay', view, ui?.score);
  if (view.blackout) return null;
  return (
    <Canvas theme={view.brand.theme} className="fixed inset-0">
      <PlayingClip value={clip}>
        <Recovering meanwhile={null}>
          {view.game && ui ? (
            <InPlay key={view.game.id} view={view} switches={switches} game={view.game} ui={ui.overlay} />
          ) : (
            <Layout view={view} switches={switches} graphics={null} />
          )}
        </Recovering>
      </PlayingClip>
    </Canvas>
  );
}

/** It is on air, so it says nothing of its connection. A wrong code is the exception: that is found while setting up. */
function Connecting() {
  const view = useMirror((mirror) => mirror.display);
  const dismissed = useMirror((mirror) => mirror.dismissed);
  if (view) return <Show view={view} />;
  return dismissed?.code === 'unknown-room' && <p className="bg-ink-950 w-fit p-4 text-2xl">{dismissed.message}</p>;
}

export const Overlay = translated('all', msg('Overlay'), function Overlay({ code }: { code: string }) {
  return (
    <Linked as={{ role: 'display', code }}>
      <main>
        <Connecting />
      </main>
    </Linked>
  );
});
