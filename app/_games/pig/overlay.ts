import { listOf } from '@/lib/language/words';
import { TUMBLE } from '@/lib/games/pig/cues';
import type { EveryoneTable, PigView, TurnsTable } from '@/lib/games/pig/views';
import { t } from '../../_language/say';
import type { Graphics, OverlayUi, Third } from '../../_overlay/graphics';
import { threw } from './use-tumble';

const rolled = ({ dice }: PigView) => t('Rolled {dice}', { dice: listOf(dice.map(String)) });
const atStake = (game: PigView) =>
  t('Rolled {dice} · {points} at stake', { dice: listOf(game.dice.map(String)), points: game.turnScore });

function inTurns(game: PigView, { players, current, goal }: TurnsTable, title: string): Graphics {
  const { over, turnScore } = game;
  const scores = players.map(({ id, name, total }, place) => ({
    id,
    name,
    value: String(total),
    active: place === current,
  }));
  const best = players.toSorted((a, b) => b.total - a.total)[0];
  const detail = turnScore > 0 ? atStake(game) : t('pig|To roll');
  return {
    heading: `${title} · ${t('First to {goal}', { goal })}`,
    scores,
    third: over
      ? { tone: 'gold', title: t('{player} wins', { player: best?.name ?? '' }) }
      : { tone: 'pink', title: players[current]?.name ?? '', detail },
  };
}

function allAtOnce(game: PigView, table: EveryoneTable, title: string): Graphics {
  const { leaders, round, rounds, standing, playing, winners, ended } = table;
  const won =
    winners > 1
      ? t('{winners, plural, one {# player shares} other {# players share}} the win', { winners })
      : t('{player} wins', { player: leaders.at(0)?.name ?? '' });
  const result: Third = winners > 0 ? { tone: 'gold', title: won } : { tone: 'pink', title: t('Nobody scored') };
  const how = ended === 'allSat' ? t('pig|Everyone has held') : rolled(game);
  const going = ended
    ? { title: t('Round {round} is over', { round }), detail: how }
    : {
        title: t('{standing} of {playing} {standing, plural, one {standing} other {standing}}', { standing, playing }),
        detail: game.turnScore > 0 ? atStake(game) : null,
      };
  return {
    heading: `${title} · ${t('Round {round} of {rounds}', { round, rounds })}`,
    scores: leaders.map(({ id, name, total }) => ({ id, name, value: String(total) })),
    total: playing,
    third: game.over ? result : { tone: 'pink', ...going },
  };
}

export const pigOverlay: OverlayUi<PigView> = {
  graphics: (game, round) =>
    game.table.mode === 'turns'
      ? inTurns(game, game.table, round ?? t('game|Pig'))
      : allAtOnce(game, game.table, round ?? t('game|Pig')),
  landing: { threw, seconds: TUMBLE },
};
