import { expect, test } from 'vitest';
import { act, Show } from '../support/show';
import { CLOSE, consoleOf, lineUp, marks, NEXT, NUMBER, says, scores, stageOf } from './round';

const speak = (language: string) => act('room.setLanguage', { language });

const OPERA = { text: 'Wie heißt die Oper?', answer: 'Die Zauberflöte' };

const guesses = (show: Show) => stageOf(show).tally.line.guesses.map(({ value }) => value);

test('guesses are read in the room’s language, and an English question’s answer keeps its value', () => {
  const show = lineUp([NUMBER]).play(speak('de'), NEXT, NEXT);
  show.play(says('Ann', '1.001'), says('Bo', '1,000'), says('Cy', 'neunhundert'), CLOSE, NEXT);
  expect(stageOf(show).tally.line.target).toBe(1000);
  expect(guesses(show)).toEqual([1001, 900, 1]);
  expect(scores(show)).toEqual([1, 0, 0]);
});

test.each([
  ['¿Cuántos metros son?', '1.250', 1250],
  ['Calcula 500 x 3', '1.500', 1500],
  ['¿Cuánto vale pi?', '3,142', 3.142],
  ['¿Cuánto vale pi?', '3.14', 3.14],
  ['¿Cuántos habitantes tiene?', '3 millones', 3_000_000],
  ['How many metres is it?', '1,250', 1250],
])('in a Spanish room, the answer to %j is read from %j as %d', (text, answer, target) => {
  const show = lineUp([{ kind: 'number', text, answer }]).play(speak('es'), NEXT, NEXT, says('Ann', '1'), CLOSE, NEXT);
  expect(stageOf(show).tally.line.target).toBe(target);
});

test('a change of language leaves marks and scores, and holds from the next question', () => {
  const show = lineUp([OPERA, NUMBER]).play(speak('de'), NEXT, NEXT, says('Ann', 'Zauberfloete'), CLOSE, NEXT);
  show.play(speak('en'));
  expect(marks(show)).toEqual(['Zauberfloete: right']);
  show.play(NEXT, NEXT, says('Ann', '1.000'), says('Bo', '1,000'), CLOSE, NEXT, speak('de'));
  expect(guesses(show)).toEqual([1000, 1]);
  expect(scores(show)).toEqual([1, 1, 0]);
});

test('a game saved in one language marks the same in a room of another', () => {
  const file = lineUp([NUMBER])
    .play(speak('de'), NEXT, NEXT, says('Ann', 'tausend'), says('Bo', '900'), CLOSE, NEXT)
    .save();
  expect(scores(new Show([]).play(act('room.loadGame', { file })))).toEqual([1, 0, 0]);
});

test('a game from before languages is marked in English in any room', () => {
  const file = structuredClone(
    lineUp([NUMBER]).play(NEXT, NEXT, says('Ann', '1,000'), says('Bo', '900'), CLOSE, NEXT).save(),
  );
  for (const asked of file.state.asked) delete asked.language;
  const show = new Show([]).play(speak('de'), act('room.loadGame', { file: { ...file, gameVersion: 1 } }));
  expect(consoleOf(show).card.language).toBe('en');
  expect(scores(show)).toEqual([1, 0, 0]);
});
