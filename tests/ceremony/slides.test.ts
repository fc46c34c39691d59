import { expect, test } from 'vitest';
import { totalOf } from '@/app/_display/evening/words';
import { itemThird } from '@/app/_overlay/evening';
import { games } from '@/lib/games';
import { mediaIn, withIds } from '@/lib/shows/bundle';
import { prepareShow } from '@/lib/shows/prepared';
import { readinessOf } from '@/lib/shows/readiness';
import { english } from '../support/language';
import { act, finish, Show } from '../support/show';

const slide = (kind: string) => ({ kind: 'slide', title: 'Sponsor', media: { kind, id: 'advert' } });
const order = (...items) => act('room.setRunningOrder', { items });

test('a slide’s media reaches the display only while it is up', () => {
  const show = new Show().play(order(slide('picture'), { kind: 'slide' }));
  expect(JSON.stringify(show.display)).not.toContain('advert');
  expect(show.play('n').display.slide.media).toEqual({ kind: 'picture', id: 'advert' });
  expect(JSON.stringify(show.play('n').display)).not.toContain('advert');
});

test('the audience is never told that “Slide” is next', () => {
  const told = ({ display, audience }: Show) => [display.next, audience.next, display.titleCard?.title];
  const show = new Show()
    .join('Ann')
    .play(order({ kind: 'slide' }, { game: 'paper', title: 'Flags' }, { kind: 'slide' }));
  expect(told(show)).toEqual(['Flags', 'Flags', undefined]);
  expect(show.play('n').display.slide).not.toBeNull();
  expect(told(show.play('n', 'x', 'x'))).toEqual(Array(3).fill('One more thing'));
});

test('the overlay heads a slide that has no title with its first line', () => {
  const show = new Show().play(order({ kind: 'slide', text: '£4,850\nThank you' }, { kind: 'slide' }), 'n');
  expect(itemThird(show.display)).toMatchObject({ title: '£4,850', detail: 'Thank you' });
  expect(itemThird(show.play('n').display)).toBeNull();
});

test.each([
  ['£4,850', { figure: '£4,850' }],
  ['£12,480.50\nThank you all!', { figure: '£12,480.50', line: 'Thank you all!' }],
  ['4 850 €\n\nMerci', { figure: '4 850 €', line: 'Merci' }],
  ['1. No phones\n2. No shouting', null],
  ['£5\n£10\n£20', null],
  ['No phones', null],
])('%j as a total is %j', (text, total) => expect(totalOf(text)).toEqual(total));

test('there is something to join until the last round is over', () => {
  const skipped = { game: 'paper', skipped: true };
  const show = new Show().join('Ann').play(order(slide('picture'), { game: 'paper' }, skipped, slide('picture')));
  const playedOut = [['n'], ['n'], ['x', 'x'], ['n']].map((keys) => show.play(...keys).display.playedOut);
  expect(playedOut).toEqual([false, false, true, true]);
  expect(new Show().play(order(slide('picture')), 'n').display.playedOut).toBe(false);
});

test('a slide cannot be a sound', () => {
  expect(new Show().attempt(order(slide('sound')))?.message).toContain('A slide shows a picture or a video.');
});

test('a slide’s video can be paused, and the next one plays', () => {
  const show = new Show().play(order(slide('video'), slide('video')), 'n');
  expect(show.play('Shift+k').display.clipPaused).toBe(true);
  expect(show.play('n').display.clipPaused).toBe(false);
});

test('the check before the show misses a slide’s media', () => {
  const { room, site } = new Show().play(order(slide('video')));
  expect(finish(readinessOf(room, site, new Set())).missing).toEqual(['The video of the slide “Sponsor”']);
  expect(finish(readinessOf(room, site, new Set(['advert']))).missing).toEqual([]);
});

test('a show’s file carries a slide’s media, under the id that the library gives it', () => {
  const show = prepareShow({ name: 'Gala', items: [slide('picture')] }, games, english);
  expect([...mediaIn({ show, packs: [] }).keys()]).toEqual(['advert']);
  expect(withIds(show, new Map(), new Map([['advert', 'kept']])).items[0].media.id).toBe('kept');
});
