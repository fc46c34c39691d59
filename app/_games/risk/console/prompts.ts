import { cardName, isTerritory, PICTURE_BONUS, valueOf, type Card } from '@/lib/games/risk/cards';
import { TERRITORY_NAMES as NAMES, type Territory } from '@/lib/games/risk/map';
import { chancesUpTo, percent } from '@/lib/games/risk/odds';
import { bonusesOf, mostDice, rankedSets } from '@/lib/games/risk/position';
import { currentOf, type Route } from '@/lib/games/risk/state';
import { whyNotStep, type TurnStep } from '@/lib/games/risk/steps';
import { say, t } from '../../../_language/say';
import { oddsOf } from '../words';
import { amounts, downFrom, territories, type Answer, type Prompt, type Situation } from './answers';
import { choosingCapital, placingTogether } from './sealed-prompts';

const goTo = ({ game, send }: Situation, step: TurnStep, label: string): Answer[] =>
  whyNotStep(game, currentOf(game), step)
    ? []
    : [{ label, choose: () => send({ action: 'risk.goTo', params: { step } }) }];

/** One wild is as good as the other, so sets that differ only in that are listed once. */
function setsOf({ game }: Situation): Card[][] {
  const sets = rankedSets(game, game.hands[game.current] ?? []);
  const pictured = sets.map((set) => set.filter(isTerritory).join());
  return sets.filter((_, place) => pictured.indexOf(pictured[place] ?? '') === place);
}

function trading(now: Situation): Prompt {
  const { game, picked, pick, send } = now;
  const { cards } = picked;
  if (cards) {
    const answers = territories(now, bonusesOf(game, cards), (bonus) =>
      send({ action: 'risk.trade', params: { cards, bonus } }),
    );
    return {
      question: t('Where do the {count, plural, one {# extra army} other {# extra armies}} go?', {
        count: PICTURE_BONUS,
      }),
      answers,
      hasDefault: true,
      back: () => pick({}),
    };
  }
  const sets = setsOf(now).map((set) => ({
    label: set.map(cardName).map(say).join(', '),
    note: t('set of cards|worth {armies}', {
      armies: bonusesOf(game, set).length ? `${valueOf(set, game)} + ${PICTURE_BONUS}` : valueOf(set, game),
    }),
    cards: set,
    choose: () =>
      bonusesOf(game, set).length > 1 ? pick({ cards: set }) : send({ action: 'risk.trade', params: { cards: set } }),
  }));
  return {
    question: sets.length > 0 ? t('Which cards?') : t('These cards make no set.'),
    answers: [...sets, ...goTo(now, 'place', t('Keep the cards'))],
    hasDefault: true,
  };
}

function placing(now: Situation): Prompt {
  const { game, routing, picked, pick, send } = now;
  const { reserve } = currentOf(game);
  const { at } = picked;
  const place = (on: Territory, armies: number) => send({ action: 'risk.place', params: { armies: { [on]: armies } } });
  const where = territories(now, routing.starts, (on) => (reserve === 1 ? place(on, 1) : pick({ at: on })));
  if (at)
    return {
      question: t('How many on {territory}?', { territory: NAMES[at] }),
      answers: [...amounts(reserve, 1, (armies) => place(at, armies)), ...where],
      hasDefault: true,
      back: () => pick({}),
    };
  return {
    question: t('Place {count, plural, one {# army} other {# armies}} where?', { count: reserve }),
    answers: [...where, ...goTo(now, 'cards', t('Turn in cards'))],
  };
}

function orders({ game: { land }, send }: Situation, route: Route): Answer[] {
  const { armies } = land[route.from];
  const chances = chancesUpTo(armies - 1, land[route.to].armies);
  const blitz = (stopAt: number) => ({
    label: stopAt === 1 ? t('Blitz to the end') : t('Blitz down to {stopAt}', { stopAt }),
    note: say(percent(chances[armies - stopAt] ?? 0)),
    choose: () => send({ action: 'risk.blitz', params: { ...route, stopAt } }),
  });
  const rolls = downFrom(mostDice(land, route.from), 1).map((dice) => ({
    label: t('Roll {dice, plural, one {# die} other {# dice}}', { dice }),
    choose: () => send({ action: 'risk.attack', params: { ...route, dice } }),
  }));
  return [
    ...rolls,
    ...downFrom(armies - 1, 1)
      .reverse()
      .map(blitz),
  ];
}

function routed(now: Situation, attacking: boolean): Prompt {
  const { game, routing, send } = now;
  const { from, route, starts, ends, pick, back } = routing;
  const leave = [
    ...(attacking ? goTo(now, 'fortify', t('verb|Fortify')) : goTo(now, 'attack', t('Attack again'))),
    { label: t('End the turn'), choose: () => send({ action: 'risk.pass', params: {} }) },
  ];
  if (!from)
    return {
      question:
        starts.length === 0
          ? t('No armies can move.')
          : attacking
            ? t('Attack from where?')
            : t('Move armies from where?'),
      answers: [...territories(now, starts, pick), ...leave],
    };
  const others = [
    ...territories(
      now,
      ends,
      pick,
      attacking ? (to) => `${game.land[to].armies}, ${oddsOf(game.land, { from, to })}` : undefined,
    ),
    // The source stays chosen after a capture, and typing it all the same must not find something else.
    ...territories(
      now,
      [from],
      () => route && back(),
      () => t('from here'),
    ),
    ...territories(
      now,
      starts.filter((at) => at !== from && !ends.includes(at)),
      pick,
      () => t('from here instead'),
    ),
    ...leave,
  ];
  if (!route) return { question: t('From {territory} to where?', { territory: NAMES[from] }), answers: others, back };
  const own = attacking
    ? orders(now, route)
    : amounts(game.land[from].armies - 1, 1, (armies) =>
        send({ action: 'risk.fortify', params: { ...route, armies } }),
      );
  const names = { from: NAMES[from], to: NAMES[route.to] };
  const question = attacking
    ? t('{from} to {to}: {chance} to take it', { from: names.from, to: names.to, chance: oddsOf(game.land, route) })
    : t('{from} to {to}: how many?', { from: names.from, to: names.to });
  return { question, answers: [...own, ...others], hasDefault: true, back };
}

export function promptFor(now: Situation): Prompt {
  const { game, routing, send } = now;
  const { step, land } = game;
  switch (step.name) {
    case 'claim':
    case 'deploy': {
      const action = `risk.${step.name}` as const;
      return {
        question: step.name === 'claim' ? t('Claim which territory?') : t('Put one army where?'),
        answers: territories(now, routing.starts, (territory) => send({ action, params: { territory } })),
      };
    }
    case 'together':
      return placingTogether(now);
    case 'capitals':
      return choosingCapital(now);
    case 'cards':
      return trading(now);
    case 'place':
      return placing(now);
    case 'attack':
    case 'fortify':
      return routed(now, step.name === 'attack');
    case 'defend':
      return {
        question: t('Defend {territory} with how many dice?', { territory: NAMES[step.order.to] }),
        answers: [2, 1].map((dice) => ({
          label: t('{dice, plural, one {# die} other {# dice}}', { dice }),
          choose: () => send({ action: 'risk.defend', params: { dice } }),
        })),
        hasDefault: true,
      };
    case 'occupy': {
      const least = land[step.to].armies;
      return {
        question: t('How many move into {territory}?', { territory: NAMES[step.to] }),
        answers: amounts(least + land[step.from].armies - 1, least, (armies) =>
          send({ action: 'risk.occupy', params: { armies } }),
        ),
        hasDefault: true,
      };
    }
    case 'over':
      return { question: t('The game is over.'), answers: [] };
  }
}
