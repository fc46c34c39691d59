import { expect, test } from 'vitest';
import { games } from '@/lib/games';
import { mediaIn, withIds } from '@/lib/shows/bundle';
import { prepareShow } from '@/lib/shows/prepared';
import { readinessOf } from '@/lib/shows/readiness';
import { act, finish, Show } from '../support/show';

const slide = (kind: string) => ({ kind: 'slide', title: 'Sponsor', media: { kind, id: 'advert' } });
const order = (...items) => act('room.setRunningOrder', { items });

test('a slide’s media reaches the display only while it is up', () => {
  const show = new Show().play(order(slide('picture'), { kind: 'slide' }));
  expect(JSON.stringify(show.display)).not.toContain('advert');
  expect(show.play('n').display.slide.media).toEqual({ kind: 'picture', id: 'advert' });
  expect(JSON.stringify(show.play('n').display)).not.toContain('advert');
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
  const show = prepareShow({ name: 'Gala', items: [slide('picture')] }, games);
  expect([...mediaIn({ show, packs: [] }).keys()]).toEqual(['advert']);
  expect(withIds(show, new Map(), new Map([['advert', 'kept']])).items[0].media.id).toBe('kept');
});
