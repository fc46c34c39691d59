import { useState } from 'react';
import { TERRITORY_NAMES as NAMES } from '@/lib/games/risk/map';
import { mostDice } from '@/lib/games/risk/position';
import type { Battle, Land, Order, Route } from '@/lib/games/risk/state';
import { say, t } from '../../../_language/say';
import { Emblem, liveryOf, ownerName } from '../look';
import type { Routing } from '../use-route';
import { oddsOf } from '../words';
import { Back, Row, Send, Stepper } from './controls';
import { Foot } from './foot';
import { Table, useTable } from './table';

function rolled({ attack, defence, lost: [ours, theirs], rolls }: Battle): string {
  if (rolls > 1)
    return t('In {rolls, plural, one {# roll} other {# rolls}} you lost {ours}, they lost {theirs}.', {
      rolls,
      ours,
      theirs,
    });
  return t('Rolled {attack} v {defence}: you lost {ours}, they lost {theirs}.', {
    attack: attack.join(' '),
    defence: defence.join(' '),
    ours,
    theirs,
  });
}

function askToAttack({ from, route, starts }: Routing, land: Land): string {
  if (route)
    return t('{from} to {to}: {chance} to take it.', {
      from: NAMES[route.from],
      to: NAMES[route.to],
      chance: oddsOf(land, route),
    });
  if (from) return t('From {territory}: tap where to attack.', { territory: NAMES[from] });
  return starts.length > 0 ? t('Tap where to attack from.') : t('There is nowhere to attack from.');
}

function askToFortify({ from, route, starts }: Routing): string {
  if (route) return t('territories|{from} to {to}.', { from: NAMES[route.from], to: NAMES[route.to] });
  if (from) return t('From {territory}: tap where to move armies.', { territory: NAMES[from] });
  return starts.length > 0 ? t('Tap where to move armies from.') : t('There is nowhere to move armies from.');
}

function Orders({ route, back }: { route: Route; back: () => void }) {
  const { land } = useTable().game;
  const [wanted, setWanted] = useState({ dice: 3, stopAt: 1 });
  const { armies } = land[route.from];
  const dice = Math.min(wanted.dice, mostDice(land, route.from));
  const stopAt = Math.min(wanted.stopAt, armies);
  return (
    <>
      <Row>
        <Stepper
          label={t('how many|Dice')}
          value={dice}
          min={1}
          max={mostDice(land, route.from)}
          onChange={(dice) => setWanted({ ...wanted, dice })}
        />
        <Stepper
          label={t('armies left|Stop at')}
          chords={['ArrowDown', 'ArrowUp']}
          value={stopAt}
          min={1}
          max={armies - 1}
          onChange={(stopAt) => setWanted({ ...wanted, stopAt })}
        />
      </Row>
      <Row>
        <Back onClick={back} />
        <Send chord=" " order={{ action: 'risk.attack', params: { ...route, dice } }}>
          {t('dice|Roll once')}
        </Send>
        <Send
          look="fierce"
          chord="Shift+Enter"
          order={stopAt < armies ? { action: 'risk.blitz', params: { ...route, stopAt } } : null}
        >
          {t('attack to the end|Blitz')} {stopAt < armies && oddsOf(land, route, stopAt)}
        </Send>
      </Row>
    </>
  );
}

function Amount({
  least,
  most,
  order,
  back,
}: {
  back?: () => void;
  least: number;
  most: number;
  order: (armies: number) => Parameters<typeof Send>[0];
}) {
  const [armies, setArmies] = useState(most);
  return (
    <>
      <Row>
        <Stepper ends label={t('Armies')} value={armies} min={least} max={most} onChange={setArmies} />
      </Row>
      <Row>
        {back && <Back onClick={back} />}
        <Send {...order(armies)} />
      </Row>
    </>
  );
}

/** What can be picked, as buttons too, since some of it can lie across the Pacific. */
function Ends({
  routing: { from, starts, ends, pick, back },
  note,
}: {
  routing: Routing;
  note?: (at: Route['to']) => string;
}) {
  const { game } = useTable();
  return (
    <div role="group" aria-label={t('Choices')} className="flex h-13 shrink-0 touch-pan-x gap-1.5 overflow-x-auto">
      {from && <Back onClick={back} />}
      {(from ? ends : starts).map((at) => (
        <button
          key={at}
          type="button"
          onClick={() => pick(at)}
          className="bg-ink-700 flex shrink-0 items-center gap-1.5 rounded-xl pr-3 pl-1.5 font-bold"
        >
          <Emblem livery={liveryOf(game, game.land[at].owner)} className="size-8">
            {game.land[at].armies}
          </Emblem>
          {say(NAMES[at])} <span className="text-gold">{note?.(at)}</span>
        </button>
      ))}
    </div>
  );
}

/** Attacking and fortifying: where from, where to, then how. */
export function March({ routing }: { routing: Routing }) {
  const { game } = useTable();
  const { from, to, route, lit, pick, back } = routing;
  const { land, battle } = game;
  const attacking = game.step.name === 'attack';
  const note = attacking && from ? (at: Route['to']) => (at === from ? '' : oddsOf(land, { from, to: at })) : undefined;
  const last =
    battle && !battle.captured && (!route || battle.to === route.to) && battle.from === (from ?? battle.from)
      ? rolled(battle)
      : null;
  const asked = attacking ? askToAttack(routing, land) : askToFortify(routing);
  return (
    <>
      <Table
        prompt={last ?? asked}
        focus={route ? [route.to, route.from, ...lit] : from ? [from, ...lit] : lit}
        scene={`${from} ${to}`}
        lit={lit}
        marked={[from, to]}
        arrow={route}
        note={note}
        onPick={pick}
      />
      {route && attacking && <Orders key={`${from} ${to}`} route={route} back={back} />}
      {route && !attacking && (
        <Amount
          key={`${from} ${to}`}
          back={back}
          least={1}
          most={land[route.from].armies - 1}
          order={(armies) => ({
            order: { action: 'risk.fortify', params: { ...route, armies } },
            children: t('Move {armies} and end the turn', { armies }),
          })}
        />
      )}
      {!route && (
        <>
          <Row>
            {/* The gap keeps the end of the turn from spreading under the thumb that went on to fortify. */}
            {attacking ? (
              <Send look="plain" chord="4" order={{ action: 'risk.goTo', params: { step: 'fortify' } }}>
                {t('Go on to fortify')}
              </Send>
            ) : (
              <span className="flex-1 px-2" />
            )}
            <Send look="plain" chord="0" order={{ action: 'risk.pass', params: {} }}>
              {t('End the turn')}
            </Send>
          </Row>
          <Ends routing={routing} note={note} />
          <Foot />
        </>
      )}
    </>
  );
}

export function Occupy({ from, to }: Route) {
  const { land } = useTable().game;
  const least = land[to].armies;
  return (
    <>
      <Table
        prompt={t('{territory} is yours! How many move in?', { territory: NAMES[to] })}
        focus={[to, from]}
        marked={[from, to]}
        arrow={{ from, to }}
      />
      <Amount
        least={least}
        most={least + land[from].armies - 1}
        order={(armies) => ({
          order: { action: 'risk.occupy', params: { armies } },
          children: t('Move {armies} in', { armies }),
        })}
      />
      <Foot />
    </>
  );
}

export function Defend({ order }: { order: Order }) {
  const { game } = useTable();
  const { from, to } = order;
  const [territory, player] = [NAMES[to], ownerName(game, game.current)];
  return (
    <>
      <Table
        prompt={
          'dice' in order
            ? t('Attack with {dice, plural, one {# die} other {# dice}} on {territory}, by {player}!', {
                dice: order.dice,
                territory,
                player,
              })
            : t('Blitz on {territory}, by {player}!', { territory, player })
        }
        focus={[to, from]}
        marked={[from, to]}
        arrow={order}
      />
      <Row>
        {[1, 2].map((dice) => (
          <Send
            key={dice}
            chord={String(dice)}
            look={dice === 2 ? 'main' : 'plain'}
            order={{ action: 'risk.defend', params: { dice } }}
          >
            {t('Roll {dice, plural, one {# die} other {# dice}}', { dice })}
          </Send>
        ))}
      </Row>
    </>
  );
}
