import { useState } from 'react';
import { HAND_LIMIT, isSet, PICTURE_BONUS, valueOf, type Card } from '@/lib/games/risk/cards';
import { TERRITORY_NAMES as NAMES, type Territory } from '@/lib/games/risk/map';
import { bestBonus, bonusesOf, enemiesOf, rankedSets, totalOf } from '@/lib/games/risk/position';
import { currentOf } from '@/lib/games/risk/state';
import { whyNotStep } from '@/lib/games/risk/steps';
import type { RiskView } from '@/lib/games/risk/views';
import { say, t } from '../../../_language/say';
import { Choice } from '../../../_ui/choice';
import { startsOf } from '../use-route';
import { Row, Send, Stepper } from './controls';
import { OwnHand, Prompt, Table, useTable } from './table';
import type { Placing } from './use-placing';

/** Where a player most likely wants to look: their largest stacks that face an enemy. */
export function fronts({ land }: RiskView, among: Territory[]): Territory[] {
  const weight = (at: Territory) => (enemiesOf(land, at).length > 0 ? land[at].armies : 0);
  return [...among].sort((a, b) => weight(b) - weight(a));
}

/** Claiming, and the starting armies. The choice stays for the next go, so that one tap repeats it. */
export function Settle({ chosen, choose }: { chosen: Territory | undefined; choose: (at: Territory) => void }) {
  const { game } = useTable();
  const claiming = game.step.name === 'claim';
  const lit = startsOf(game);
  const territory = lit.find((at) => at === chosen);
  return (
    <>
      <Table
        prompt={
          claiming
            ? t('Your go: claim a territory.')
            : t('Your go: place 1 of {count, plural, one {# army} other {# armies}}.', {
                count: currentOf(game).reserve,
              })
        }
        focus={[...(chosen ? [chosen] : []), ...fronts(game, lit)]}
        lit={lit}
        marked={[territory]}
        onPick={(at) => lit.includes(at) && choose(at)}
      />
      <Row>
        <Send order={territory ? { action: claiming ? 'risk.claim' : 'risk.deploy', params: { territory } } : null}>
          {!territory
            ? t('Tap a lit territory')
            : claiming
              ? t('Claim {territory}', { territory: NAMES[territory] })
              : t('Place on {territory}', { territory: NAMES[territory] })}
        </Send>
      </Row>
    </>
  );
}

export function Trade({ hand }: { hand: Card[] }) {
  const { game } = useTable();
  const [best] = rankedSets(game, hand);
  const [cards, setCards] = useState(best ?? []);
  const [wanted, setWanted] = useState<Territory>();
  const set = isSet(cards);
  const bonuses = set ? bonusesOf(game, cards) : [];
  const bonus = bonuses.find((at) => at === wanted) ?? bestBonus(game, set ? cards : []);
  const forced = hand.length > HAND_LIMIT;
  return (
    <>
      <Row>
        <Prompt>
          {!best
            ? t('Your cards make no set yet.')
            : forced
              ? t('With {cards, plural, one {# card} other {# cards}}, you must turn in a set.', { cards: hand.length })
              : t('Choose three cards to turn in.')}
        </Prompt>
      </Row>
      <OwnHand
        chosen={cards}
        onPick={(card) =>
          setCards(cards.includes(card) ? cards.filter((one) => one !== card) : [...cards, card].slice(-3))
        }
      />
      {bonus && (
        <div className="flex shrink-0 items-center gap-2 text-sm font-bold *:last:shrink *:last:*:min-h-9">
          <span className="shrink-0">
            {t('before a choice of territories|+{armies} on', { armies: PICTURE_BONUS })}
          </span>
          <Choice
            label={t('The extra armies go on')}
            value={bonus}
            options={bonuses.map((at) => [at, say(NAMES[at])] as const)}
            onChange={setWanted}
          />
        </div>
      )}
      <Row>
        {!forced && (
          <Send look="plain" chord="Escape" order={{ action: 'risk.goTo', params: { step: 'place' } }}>
            {t('cards|Keep them')}
          </Send>
        )}
        <Send order={set ? { action: 'risk.trade', params: { cards, bonus } } : null}>
          {set ? t('Turn in for {armies}', { armies: valueOf(cards, game) }) : t('Not a set')}
        </Send>
      </Row>
    </>
  );
}

/** Nothing is sent until every army has a place, so a slip can be taken back. `sent` is for placing at once. */
export function Place({ hand, armies, setArmies, sent }: { hand: Card[]; sent?: boolean } & Placing) {
  const { game } = useTable();
  const [chosen, setChosen] = useState(Object.keys(armies).pop() as Territory | undefined);
  const player = currentOf(game);
  const left = player.reserve - totalOf(armies);
  const lit = startsOf(game);
  const together = game.step.name === 'together';
  const action = together ? 'risk.deployTogether' : 'risk.place';
  const here = (chosen && armies[chosen]) ?? 0;
  const canTrade = whyNotStep(game, player, 'cards') === null && rankedSets(game, hand).length > 0;

  function add(at: Territory) {
    if (!lit.includes(at)) return;
    setChosen(at);
    if (left > 0) setArmies({ ...armies, [at]: (armies[at] ?? 0) + 1 });
  }

  return (
    <>
      <Table
        prompt={
          left > 0
            ? together
              ? t('In secret: tap where {left, plural, one {# army goes} other {# armies go}}.', { left })
              : t('Your turn: tap where {left, plural, one {# army goes} other {# armies go}}.', { left })
            : sent
              ? t('Placed. You can change them until all are ready.')
              : t('All placed. Confirm, or change them.')
        }
        focus={fronts(game, lit)}
        lit={lit}
        marked={[chosen]}
        adding={armies}
        onPick={add}
      />
      <Row>
        {canTrade && !chosen ? (
          <Send look="fierce" chord="1" order={{ action: 'risk.goTo', params: { step: 'cards' } }}>
            {t('You hold a set: turn it in?')}
          </Send>
        ) : (
          <Stepper
            ends
            label={chosen ? say(NAMES[chosen]) : t('Armies')}
            value={here}
            min={0}
            max={chosen ? here + left : 0}
            onChange={(count) => chosen && setArmies({ ...armies, [chosen]: count })}
          />
        )}
      </Row>
      <Row>
        <Send order={left === 0 && !sent ? { action, params: { armies } } : null}>
          {sent
            ? t('Waiting for the others')
            : left === 0
              ? t('Place {count, plural, one {# army} other {# armies}}', { count: player.reserve })
              : t('armies|{left, plural, one {# to go} other {# to go}}', { left })}
        </Send>
      </Row>
    </>
  );
}
