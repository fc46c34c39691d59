import { useEffect, useState, type ReactNode } from 'react';
import type { DisplayView } from '@/lib/protocol';
import { t } from '../_language/say';
import { Recovering } from '../_client/recovering';
import { useCue } from '../_client/use-link';
import type { DisplayUi } from '../_games/screens';
import { HoldingLogo } from '../_ui/brand';
import { FitText } from '../_ui/fit-text';
import { Corner } from './brand';
import { BuzzerCheck } from './buzzer-check';
import { Ceremony } from './ceremony';
import { Slide } from './evening/slide';
import { Standings } from './evening/standings';
import { OpeningCard, TitleCard } from './evening/title-card';
import { HoldingScreen } from './holding';
import { Lobby } from './lobby';
import { isSeen } from './picture-stage';
import { RoundName } from './round-name';
import { Plate, StageSet } from './set';
import { GameSet } from './sets/design';

/**
 * Each of these covers those after it. A holding screen takes the standings down as it goes up, so they are in front of
 * one only when the host has asked for them during it.
 */
function Scene({ view, ui }: { view: DisplayView; ui: DisplayUi | null }) {
  const { game, brand, scores, standings, slide, titleCard } = view;
  // Nobody can join a game, or a night, that is over.
  const invitation = view.locked || game?.finished || view.playedOut ? null : view.invitation;
  const cornered = (scene: ReactNode) => (
    <>
      {scene}
      {!isSeen(game?.media) && <Corner brand={brand} invitation={invitation} />}
    </>
  );
  if (scores && standings) {
    const { rounds, hidden, page } = standings;
    return <Standings title={t('Tonight’s scores')} headings={rounds} rows={scores} {...{ brand, hidden, page }} />;
  }
  if (view.check) return cornered(<BuzzerCheck players={view.players} tried={view.check} />);
  if (view.holding) return <HoldingScreen view={view} holding={view.holding} />;
  if (view.ceremony) return <Ceremony scene={view.ceremony} view={view} gameSet={ui?.set} />;
  if (slide) return slide.media ? <Slide {...slide} /> : cornered(<Slide {...slide} />);
  if (!game) return titleCard ? <TitleCard card={titleCard} {...{ brand, invitation }} /> : <Lobby view={view} />;
  return (
    <RoundName value={view.round?.title ?? null}>
      <GameSet value={ui?.set ?? null}>
        {cornered(ui ? <ui.Scene game={game} /> : <StageSet tone="house">{null}</StageSet>)}
        {titleCard?.until && <OpeningCard card={titleCard} until={titleCard.until} brand={brand} />}
      </GameSet>
    </RoundName>
  );
}

/** Stands in for a scene that cannot be drawn. To the room it looks meant. */
function StandIn({ title }: { title: string }) {
  return (
    <StageSet tone="house">
      <h1 className="my-auto">
        <FitText max={160} min={56} className="headline lit h-[520px]">
          {title}
        </FitText>
      </h1>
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
        {t('The host took back {undone, plural, one {a roll} other {# rolls}}', { undone })}
      </Plate>
    </div>
  );
}

/** What the audience sees. It goes on a black `Canvas`. */
export function Picture({ view, ui }: { view: DisplayView; ui: DisplayUi | null }) {
  if (view.blackout) return null;
  return (
    <HoldingLogo brand={view.brand}>
      <Recovering meanwhile={<StandIn title={view.round?.title ?? view.title} />}>
        <Scene view={view} ui={ui} />
      </Recovering>
      <UndoneRoll />
    </HoldingLogo>
  );
}
