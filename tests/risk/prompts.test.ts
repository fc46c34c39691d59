import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { matching } from '@/app/_games/risk/matching';
import { promptFor } from '@/app/_games/risk/console/prompts';
import { BOARD } from '@/app/_games/risk/map/board';
import { useRoute } from '@/app/_games/risk/use-route';
import { speech } from '@/app/_language/speech';
import { TERRITORIES, TERRITORY_NAMES } from '@/lib/games/risk/map';
import { english, translator } from '../support/language';
import type { Show } from '../support/show';
import { arrange, gameOn, start } from './table';

speech.setState({ translator: translator('en') });

/** The panel's question once these territories have been picked. */
function promptAfter(show: Show, ...picks: string[]) {
  const [game, ignored] = [gameOn(show), () => {}];
  let prompt;
  function Panel() {
    const routing = useRoute(game, ignored);
    if (picks.length > 0) routing.pick(picks.shift() as never);
    prompt = promptFor({ game, routing, picked: {}, pick: ignored, send: ignored });
    return null;
  }
  renderToString(createElement(Panel));
  return prompt;
}

const found = (prompt, typed: string) => matching<{ label: string }>(prompt.answers, typed).map(({ label }) => label);

const inUral = () => arrange({ land: { ural: [0, 9], siberia: [1, 1] } });

test.each([
  [['ural'], 'ur', 'Ural'],
  [['ural', 'siberia'], 'ur', 'Ural'],
  [['ural', 'siberia'], 'sib', 'Siberia'],
  [['ural', 'siberia'], 'blitz', 'Blitz to the end'],
  [['ural'], 'end', 'End the turn'],
])('with %j chosen, "%s" finds %s', (picks, typed, label) => {
  expect(found(promptAfter(inUral(), ...picks), typed)[0]).toBe(label);
});

test('no start of a territory’s name, from two letters on, finds an order', () => {
  const prompt = promptAfter(arrange({ land: { peru: [0, 9], brazil: [1, 1] } }), 'peru', 'brazil');
  const orders = { answers: prompt.answers.filter(({ at }) => !at) };
  const starts = Object.values(TERRITORY_NAMES)
    .map(english)
    .flatMap((name) => [2, 3, 4].map((length) => name.slice(0, length)));
  expect(found(orders, '')).toEqual(expect.arrayContaining(['End the turn', 'Fortify', 'Blitz to the end']));
  expect(starts.filter((typed) => found(orders, typed).length > 0)).toEqual([]);
});

test('every territory is found by the name that the map gives it', () => {
  const prompt = promptAfter(start({ territories: 'claimed' }));
  const typed = TERRITORIES.map((at) => BOARD.territories[at].label.lines.join(' ').toLowerCase());
  expect(typed).toContain('western us');
  expect(typed.map((name) => found(prompt, name)[0])).toEqual(TERRITORIES.map((at) => english(TERRITORY_NAMES[at])));
});

test('with two wilds, each set is listed once', () => {
  const show = arrange({ step: 'cards', hands: [['alaska', 'wild-1', 'peru', 'wild-2'], [], []] });
  const sets = promptAfter(show).answers.flatMap(({ cards, label }) => (cards ? label : []));
  expect(sets).toEqual(['Alaska, Wild, Peru', 'Alaska, Wild, Wild', 'Wild, Peru, Wild']);
});
