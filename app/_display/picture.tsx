import { useEffect, useState } from 'react';
import type { DisplayView } from '@/lib/protocol';
import { Recovering } from '../_client/recovering';
import { useCue } from '../_client/use-link';
import type { DisplayUi } from '../_games/screens';
import { Corner } from './brand';
import { BuzzerCheck } from './buzzer-check';
import { HoldingScreen } from './holding';
import { Lobby } from './lobby';
import { Scoreboard } from './scoreboard';
import { Plate, StageSet } from './set';

function Scene({ view, ui }: { view: DisplayView; ui: DisplayUi | null }) {
  const { game, invitation, locked } = view;
  const corner = <Corner brand={view.brand} invitation={locked ? null : invitation} />;
  if (view.check)
    return (
      <>
        <BuzzerCheck players={view.players} tried={view.check} />
        {corner}
      </>
    );
  if (view.holding) return <HoldingScreen view={view} holding={view.holding} />;
  if (!game) return <Lobby view={view} />;
  return (
    <>
      {ui ? <ui.Scene game={game} /> : <StageSet tone="house">{null}</StageSet>}
      {corner}
    </>
  );
}

/** Stands in for a scene that cannot be drawn. To the room it looks meant. */
function TitleCard({ title }: { title: string }) {
  return (
    <StageSet tone="house">
      <h1 className="headline lit m-auto text-center text-[160px]">{title}</h1>
    </StageSet>
  );
}

const ANNOUNCED_FOR = 3000;

/** Taking back a roll changes someone's luck, so it is never done quietly. */
function UndoneRoll() {
  const [undone, setUndone] = useState(0);
  useCue((cue) => cue === 'rollUndone' && setUndone((count) => count + 1));
  useEffect(() => {
    const timer = setTimeout(setUndone, ANNOUNCED_FOR, 0);
    return () => clearTimeout(timer);
  }, [undone]);
  return undone === 0 ? null : (
    <div key={undone} role="status" className="enter-pop absolute inset-x-0 top-[12%] flex justify-center">
      <Plate tone="gold" size={56} className="h-[100px] w-[900px]">
        The host took back {undone === 1 ? 'a roll' : `${undone} rolls`}
      </Plate>
    </div>
  );
}

/** What the audience sees. It goes on a black `Canvas`. */
export function Picture({ view, ui }: { view: DisplayView; ui: DisplayUi | null }) {
  if (view.blackout) return null;
  return (
    <>
      <Recovering meanwhile={<TitleCard title={view.title} />}>
        {view.scores ? <Scoreboard scores={view.scores} brand={view.brand} /> : <Scene view={view} ui={ui} />}
      </Recovering>
      <UndoneRoll />
    </>
  );
}
