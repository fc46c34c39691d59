import { TUMBLE } from '@/lib/games/pig/cues';
import type { EveryoneTable, PigView, TurnsTable } from '@/lib/games/pig/views';
import { listOf } from '@/lib/words';
import type { Graphics, OverlayUi, Third } from '../../_overlay/graphics';
import { threw } from './use-tumble';

const rolled = ({ dice }: PigView) => `Rolled ${listOf(dice.map(String))}`;

function inTurns(game: PigView, { players, current, goal }: TurnsTable, title: string): Graphics {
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
    heading: `${title} · First to ${goal}`,
    scores,
    third: over
      ? { tone: 'gold', title: `${best?.name} wins` }
      : { tone: 'pink', title: players[current]?.name ?? '', detail },
  };
}

function allAtOnce(game: PigView, table: EveryoneTable, title: string): Graphics {
  const { leaders, round, rounds, standing, playing, winners, ended } = table;
  const won = winners > 1 ? `${winners} players share the win` : `${leaders[0]?.name} wins`;
  const result: Third = winners > 0 ? { tone: 'gold', title: won } : { tone: 'pink', title: 'Nobody scored' };
  const how = ended === 'allSat' ? 'Everyone has held' : rolled(game);
  const going = ended
    ? { title: `Round ${round} is over`, detail: how }
    : {
        title: `${standing} of ${playing} standing`,
        detail: game.turnScore > 0 ? `${how} · ${game.turnScore} at stake` : null,
      };
  return {
    heading: `${title} · Round ${round} of ${rounds}`,
    scores: leaders.map(({ id, name, total }) => ({ id, name, value: String(total) })),
    total: playing,
    third: game.over ? result : { tone: 'pink', ...going },
  };
}

export const pigOverlay: OverlayUi<PigView> = {
  graphics: (game, round) =>
    game.table.mode === 'turns'
      ? inTurns(game, game.table, round ?? 'Pig')
      : allAtOnce(game, game.table, round ?? 'Pig'),
  landing: { threw, seconds: TUMBLE },
};
