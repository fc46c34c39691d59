import type { PigStory } from '@/lib/games/pig/story';
import type { PigView } from '@/lib/games/pig/views';
import type { DisplayUi } from '../../screens';
import { pigOverlay } from '../overlay';
import { pigScore } from '../sound';
import { useTumble } from '../use-tumble';
import { Dice } from './dice';
import { Everyone, EveryoneResult } from './everyone';
import './pig.css';
import { pigSet } from './set';
import { Turns } from './turns';
import { Winner } from './winner';

type View = PigView & { story?: PigStory };

function Scene({ game: now }: { game: View }) {
  const game = useTumble(now);
  const { table } = game;
  const dice = <Dice dice={now.dice} count={now.diceCount} throws={now.throws} small={table.mode === 'everyone'} />;
  if (table.mode === 'turns')
    return game.over ? <Winner table={table} story={game.story} /> : <Turns game={game} table={table} dice={dice} />;
  return game.over ? <EveryoneResult table={table} /> : <Everyone game={game} table={table} dice={dice} />;
}

export default { Scene, set: pigSet, score: pigScore, overlay: pigOverlay } satisfies DisplayUi<View>;
