import type { CeremonyView, DisplayView } from '@/lib/protocol';
import { GameSet, type SetDesign } from '../sets/design';
import './ceremony.css';
import { Credits } from './credits';
import { Introduction, WalkOn } from './entrances';
import { galaSet } from './gala';
import { Podium } from './podium';
import { Titles } from './titles';

interface Props {
  scene: CeremonyView;
  view: DisplayView;
}

function Scene({ scene, view: { brand, players } }: Props) {
  switch (scene.kind) {
    case 'titles':
      return <Titles {...scene} brand={brand} players={players} />;
    case 'introduction':
      return <Introduction key={scene.who.id} {...scene} />;
    case 'walkOn':
      return <WalkOn {...scene} />;
    case 'podium':
      return <Podium {...scene} brand={brand} />;
    case 'credits':
      return <Credits {...scene} brand={brand} players={players} />;
  }
}

/** People make their entrances on the set that they will play on. */
export const Ceremony = ({ gameSet, ...props }: Props & { gameSet: SetDesign | undefined }) => (
  <GameSet value={('who' in props.scene && gameSet) || galaSet}>
    <Scene {...props} />
  </GameSet>
);
