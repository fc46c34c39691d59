import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { linesOf, namesOf } from '@/app/_games/risk/map/names';
import { matching } from '@/app/_games/risk/matching';
import { BOARD } from '@/app/_games/risk/map/board';
import { speech } from '@/app/_language/speech';
import { TERRITORIES } from '@/lib/games/risk/map';
import { compiled } from '@/lib/language/catalogue';
import { translatorOf } from '@/lib/language/translator';
import { translator } from '../support/language';
import { act, Show } from '../support/show';
import { arrange, gameOn, load, move, start, stateOf } from './table';

const PHRASES = {
  'territory|Egypt': 'Ägypten',
  'territory|Great Britain': 'Großbritannien',
  'territory|Central America': 'Amérique centrale',
  'territory|Iceland': 'Island',
  '{player} claimed {territory}': '{territory} geht an {player}',
};

const madeUp = translatorOf('de', (phrase) => compiled(phrase, 'de', PHRASES));

function translated(show: Show): Show {
  Object.assign(show.site, { translator: (language) => (language === 'de' ? madeUp : translator(language)) });
  return show.play(act('room.setLanguage', { language: 'de' }));
}

const claiming = () => start({ territories: 'claimed' });

const NAMES = [
  ['Ägypten', 'egypt'],
  ['agypten', 'egypt'],
  ['Egypt', 'egypt'],
  ['GROSSBRITANNIEN', 'great-britain'],
  ['Great Britain', 'great-britain'],
  ['great-britain', 'great-britain'],
  ['amerique centrale', 'central-america'],
];

test.each([...NAMES, ['ägy', 'egypt'], ['isl', 'iceland'], ['western us', 'western-united-states']])(
  'a host who types "%s" finds %s',
  (typed, at) => {
    speech.setState({ translator: madeUp });
    expect(matching(TERRITORIES.map(namesOf), typed)[0].at).toBe(at);
  },
);

test.each(NAMES)('a program that sends "%s" claims %s', (territory, at) => {
  expect(gameOn(translated(claiming()).play(move('claim', { territory }))).land[at].owner).toBe(0);
});

test('armies are placed by name, but not by part of one or by two for one territory', () => {
  const show = translated(arrange({ step: 'place', land: { egypt: [0, 1] } }));
  for (const armies of [{ Ägy: 1 }, { Ägypten: 1, egypt: 1 }])
    expect(show.attempt(move('place', { armies }))?.code).toBe('bad-params');
  expect(gameOn(show.play(move('place', { armies: { Ägypten: 2 } }))).land.egypt.armies).toBe(3);
});

test('the map has the names that it was drawn for, or their translations', () => {
  speech.setState({ translator: translator('en') });
  expect(TERRITORIES.map(linesOf)).toEqual(TERRITORIES.map((at) => BOARD.territories[at].label.lines));
  speech.setState({ translator: madeUp });
  expect([linesOf('egypt'), linesOf('central-america')]).toEqual([['Ägypten'], ['Amérique', 'centrale']]);
});

test('news follows a change of language', () => {
  const show = claiming().play(move('claim', { territory: 'egypt' }));
  expect(gameOn(show).news).toMatchObject([{ did: 'claimed Egypt', text: 'Ann claimed Egypt' }]);
  expect(gameOn(translated(show)).news[0].text).toBe('Ägypten geht an Ann');
});

test.each([
  ['claimed Peru', ['peru'], 'claimed'],
  ['put an army on Peru', ['peru'], 'deployed'],
  ['turned in a set for 8', [], 'traded'],
  ['turned in a set for 1005 + 2', ['peru'], 'traded'],
  ['placed 3 on Peru', ['peru'], 'placed'],
  ['placed 7 on 2 territories', ['peru', 'brazil'], 'placed'],
  ['attacked Peru', ['peru'], 'attacked'],
  ['took Peru', ['peru'], 'took'],
  ['holds all of South America', ['venezuela', 'peru', 'brazil', 'argentina'], 'tookContinent'],
  ['eliminated', [], 'eliminated'],
  ['moved 4 to Peru', ['brazil', 'peru'], 'fortified'],
  ['ran out of time', [], 'timedOut'],
  ['had the turn ended', [], 'cutShort'],
  ['made tea', [], 'quoted'],
])('news that was stored as "%s" still shows', (did, at, kind) => {
  const file = JSON.parse(readFileSync(new URL('../fixtures/saves/risk-2.json', import.meta.url), 'utf8'));
  const whom = kind === 'eliminated' ? 1 : null;
  const news = [{ serial: 1, by: 0, did, whom, at }];
  const show = new Show([]).play(load({ ...file, state: { ...file.state, news } }));
  expect(stateOf(show).news[0].deed.kind).toBe(kind);
  expect(gameOn(show).news).toMatchObject([{ ...news[0], text: `Ann ${did}${whom ? ' Bo' : ''}` }]);
});
