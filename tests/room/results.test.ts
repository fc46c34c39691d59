import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { resultsCsv } from '@/lib/room/scores/csv';
import { start } from '../pig/table';
import { act, Show } from '../support/show';

const csvOf = (show: Show) => resultsCsv(show.room, show.say) as string;
const setPoints = (player: string, points: number) => act('room.setPoints', { player, points });

test('it has a column for each game, then what each game’s points came from, then the edits and the total', () => {
  const show = start({ goal: 10 }).play('5', '5', 'h', act('room.endGame')).join('Cy');
  show.play(act('room.startGame', { game: 'chase', options: { startAt: { round: 'chaserRound', headStart: 0 } } }));
  expect(csvOf(show.play(setPoints('p2', -3), setPoints('p3', 6))).split('\r\n')).toEqual([
    '\ufeff"Place","Name","Game 1: Pig","Game 2: The Chase","Game 1: Pig, score","Game 2: The Chase, won (GBP)","Game 2: The Chase, pot (GBP)","Edits","Total"',
    '1,"Ann",5,1,10,0,0,0,6',
    '1,"Cy",,5,,0,0,1,6',
    '3,"Bo",1,1,0,0,0,-5,-3',
    '',
  ]);
});

test.each([
  ['=1+1', "'=1+1"],
  ['+44', "'+44"],
  ['-5', "'-5"],
  ['@home', "'@home"],
  ['a","b;=1', 'a","b;=1'],
  ['Zoë 王', 'Zoë 王'],
])('the name %s is the one cell %s, beside a negative number', (name, cell) => {
  const { data } = Papa.parse(csvOf(new Show().join(name).play(setPoints('p1', -2))), { delimiter: ',' });
  expect(data[1]).toEqual(['1', cell, '-2', '-2']);
});

test('with no points there is a reason and no file', () => {
  expect(csvOf(start())).toMatchObject({ code: 'not-now' });
});
