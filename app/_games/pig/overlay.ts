import { TUMBLE } from '@/lib/games/pig/cues';
import type { EveryoneTable, PigView, TurnsTable } from '@/lib/games/pig/views';
import { listOf } from '@/lib/words';
import type { Graphics, OverlayUi } from '../../_overlay/graphics';
import { threw } from './use-tumble';

const rolled = ({ dice }: PigView) => `Rolled ${listOf(dice.map(String))}`;

function inTurns(game: PigView, { players, current, goal }: TurnsTable): Graphics {
  const { over, turnScore } = game;
  const scores = players.map(({ id, name, total }, place) => ({
    id,
    name,
    value: String(total),
    active: place === current,
  }));
  const best = players.toSorted((a, b) => b.total - a.total)[0];
  const detail = turnScore > 0 ? `${rolled(game)} · ${turnScore} at stake` : 'To roll';
  return {
    heading: `Pig · First to ${goal}`,
    scores,
    third: over
      ? { tone: 'gold', title: `${best?.name} wins` }
      : { tone: 'pink', title: players[current]?.name ?? '', detail },
  };
}

function allAtOnce(game: PigView, { leaders, round, rounds, standing, playing, tied, ended }: EveryoneTable): Graphics {
  const winners = tied > 1 ? `${tied} players share the win` : `${leaders[0]?.name ?? 'Nobody'} wins`;
  const how = ended === 'allSat' ? 'Everyone has held' : rolled(game);
  const going = ended
    ? { title: `Round ${round} is over`, detail: how }
    : {
        title: `${standing} of ${playing} standing`,
        detail: game.turnScore > 0 ? `${how} · ${game.turnScore} at stake` : null,
      };
  return {
    heading: `Pig · Round ${round} of ${rounds}`,
    scores: leaders.map(({ id, name, total }) => ({ id, name, value: String(total) })),
    third: game.over ? { tone: 'gold', title: winners } : { tone: 'pink', ...going },
  };
}

export const pigOverlay: OverlayUi<PigView> = {
  graphics: (game) => (game.table.mode === 'turns' ? inTurns(game, game.table) : allAtOnce(game, game.table)),
  landing: { threw, seconds: TUMBLE },
};
