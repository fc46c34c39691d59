import { COLOUR_NAMES } from '@/lib/games/risk/colour-names';
import { armiesOf } from '@/lib/games/risk/counts';
import { TERRITORY_NAMES as NAMES, type Territory } from '@/lib/games/risk/map';
import { heldBy, totalOf } from '@/lib/games/risk/position';
import { playerAt } from '@/lib/games/risk/state';
import { say, t } from '../../../_language/say';
import { amounts, territories, type Answer, type Prompt, type Situation } from './answers';

// In a sealed step the operator chooses for one seat at a time, and can turn to any other.

/** Once a choice is begun it stays with its seat, whoever else gets ready meanwhile. */
export const chooserOf = ({ game, picked }: Pick<Situation, 'game' | 'picked'>): number =>
  picked.seat ?? game.awaited ?? game.current;

const otherSeats = (now: Situation): Answer[] =>
  now.game.players.flatMap(({ name, ready, colour }, seat) =>
    seat === chooserOf(now)
      ? []
      : {
          label: t('For {name} instead', { name }),
          alias: say(COLOUR_NAMES[colour]),
          english: [colour],
          note: ready ? t('player|ready') : '',
          choose: () => now.pick({ seat }),
        },
  );

export function placingTogether(now: Situation): Prompt {
  const { game, picked, pick, send } = now;
  const seat = chooserOf(now);
  const { name, reserve } = playerAt(game, seat);
  const { at, armies = {} } = picked;
  const left = reserve - totalOf(armies);
  function add(on: Territory, more: number) {
    const placed = { ...armies, [on]: (armies[on] ?? 0) + more };
    pick(more < left ? { seat, armies: placed } : {});
    if (more === left) send({ action: 'risk.deployTogether', params: { armies: placed } });
  }
  const where = territories(
    now,
    heldBy(game.land, seat),
    (on) => (left === 1 ? add(on, 1) : pick({ seat, armies, at: on })),
    (on) => say(armiesOf(game.land[on].armies + (armies[on] ?? 0))),
  );
  if (at)
    return {
      question: t('How many on {territory}?', { territory: NAMES[at] }),
      answers: [...amounts(left, 1, (more) => add(at, more)), ...where],
      hasDefault: true,
      back: () => pick({ seat, armies }),
    };
  return {
    question: t('Place {left} for {name} where?', { left, name }),
    answers: [...where, ...otherSeats(now)],
    back: left < reserve ? () => pick({ seat }) : undefined,
  };
}

export function choosingCapital(now: Situation): Prompt {
  const { game, pick, send } = now;
  const seat = chooserOf(now);
  const own = territories(now, heldBy(game.land, seat), (territory) => {
    pick({});
    send({ action: 'risk.chooseCapital', params: { territory } });
  });
  return {
    question: t('Where is {name}’s capital?', { name: playerAt(game, seat).name }),
    answers: [...own, ...otherSeats(now)],
  };
}
