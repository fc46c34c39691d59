import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expectToFit } from './support/layout';
import { savedOn, startQuiz, typeAnswer } from './support/quiz';
import { expect, test } from './support/show';

const ROUND = [
  { text: 'Who wrote Hamlet?', answer: 'William Shakespeare' },
  { text: 'Which country’s capital is Tehran?', answer: 'Iran' },
  { text: 'What is in moussaka?', answer: 'Aubergine (eggplant)' },
];

test('a pub round in teams is answered on phones and paper, and marked by keyboard', async ({ show }) => {
  await show.begin();
  const display = await show.display();
  const [ann, bo, cy] = [await show.phone('Ann'), await show.phone('Bo'), await show.phone('Cy')];
  await show.act('room.setTeams', { count: 3, joining: 'placed' });
  for (const [at, name] of ['Owls', 'Foxes', 'Paper Tigers'].entries())
    await show.act('room.renameTeam', { team: `t${at + 1}`, name });
  for (const [player, team] of Object.entries({ p1: 't1', p2: 't1', p3: 't2' }))
    await show.act('room.placePlayer', { player, team });
  await startQuiz(show, ROUND, { pace: 'pub' });

  await show.keys('Enter');
  await typeAnswer(ann, 'Shakespeare');
  await expect(savedOn(bo)).toHaveText('✓ Saved by Ann: Shakespeare');
  await cy.getByRole('textbox').fill('Wiliam Shakes');
  await cy.reload();
  await expect(cy.getByRole('textbox')).toHaveValue('Wiliam Shakes');
  await expect(savedOn(cy)).toHaveText('Not sent yet');
  await bo.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete (document as { hidden?: boolean }).hidden;
  });
  await expect(show.console.getByRole('button', { name: /Left the page/ })).toHaveText([/Owls/]);

  // The host goes on, and the phone that is in the middle of an answer stays where it is.
  await show.keys('Enter');
  await expect(ann.getByText(ROUND[1].text)).toBeVisible();
  await expect(cy.getByRole('button', { name: 'Question 2, not answered' })).toBeVisible();
  await cy.getByRole('textbox').fill('Wiliam Shakespear');
  await cy.getByRole('button', { name: 'Send' }).tap();
  await expect(cy.getByText(ROUND[1].text)).toBeVisible();
  await typeAnswer(cy, 'Iraq');
  await typeAnswer(ann, 'Turkey');
  await show.keys('Enter');
  await expect(cy.getByText(ROUND[2].text)).toBeVisible();
  await typeAnswer(cy, 'the EGGPLANT');
  await typeAnswer(ann, 'Brinjal');
  await bo.getByRole('button', { name: 'Question 2, answered' }).tap();
  await typeAnswer(bo, 'iran');
  await cy.getByRole('textbox').fill('Lamb');
  await show.keys('Enter');
  await expect(display.getByText('Pens down')).toBeVisible();
  await expect(cy.getByRole('main')).toContainText('handed in 3 answers.“Lamb” was not sent in time.');

  await show.keys('/');
  await show.console.keyboard.type('paper\n');
  await expect(show.console.getByLabel('Answer 1')).toBeFocused();
  await show.console.keyboard.type('=Marlowe\nIran\n<b>Lamb</b>\n');
  await expect(show.console.getByRole('dialog')).toBeHidden();

  const inHand = show.console.getByRole('group', { name: 'In hand' });
  for (const [answer, key] of [
    ['Shakespeare', 'h'],
    ['Wiliam Shakespear', 'ArrowRight'],
    ['Iraq', 'ArrowLeft'],
  ]) {
    await expect(inHand.getByText(answer, { exact: true })).toBeVisible();
    await expectToFit(`quiz-marking-${key}`, { console: show.console });
    await show.keys(key);
  }
  await expect(show.hint).toContainText('Nothing is in doubt');
  // The rules called it wrong, and the host knows better.
  while (!(await inHand.getByText('Brinjal').isVisible())) await show.keys('ArrowDown');
  await show.keys('ArrowRight');
  await expect(show.console.getByRole('button', { name: 'Brinjal: right' })).toBeVisible();
  await expect(display.getByText('Shakespear')).toBeHidden();

  await show.keys('Enter', 'n');
  await expect(display.getByText('William Shakespeare')).toBeVisible();
  await expect(bo.getByText('Half marks')).toBeVisible();
  await expect(cy.getByText('Right!')).toBeVisible();
  await show.keys('Enter', 'n', 'Enter', 'n', 'Enter');
  await expect(display.getByText('Owls win!')).toBeVisible();
  await expect(display.getByRole('listitem')).toHaveText([/Owls.*2\.5$/, /Foxes.*2$/, /Paper Tigers.*1$/]);

  // An appeal, after the room has moved on.
  await show.act('room.endGame');
  await show.keys('Shift+R');
  await show.console.getByRole('navigation', { name: 'Rounds' }).getByRole('button').last().click();
  await show.console.getByRole('button', { name: 'Every answer' }).click();
  await expect(show.console.getByRole('button', { name: '✗ <b>Lamb</b>' })).toBeVisible();
  await show.console.getByRole('button', { name: '✗ Iraq' }).click();
  await show.console.getByRole('group', { name: 'Change' }).getByRole('button', { name: 'Right' }).click();
  await expect(show.console.getByRole('row', { name: /Foxes/ }).getByRole('cell').first()).toHaveText('3');
  await expectToFit('quiz-report-afterwards', { console: show.console });
  // A game off the cuff counts by places, and the Foxes are now first.
  expect((await show.view()).players.map(({ points }) => points)).toEqual([3, 3, 5]);
});

test('an answer that was sent while the server was down goes by itself once it is back', async ({ show }) => {
  await show.begin();
  const ann = await show.phone('Ann');
  await startQuiz(show, ROUND, { pace: 'pub' });
  await show.act('quiz.next');
  await ann.getByRole('textbox').fill('Marlowe');
  await show.server.kill();
  await ann.getByRole('button', { name: 'Send' }).tap();
  await expect(savedOn(ann)).toContainText('Not saved yet');
  await show.server.start();
  await expect(savedOn(ann)).toHaveText('✓ Saved: Marlowe');
});

/** The time of someone's latest touch, as the server took it. It holds a press that a busy machine delays to its link's reach. */
async function creditedTo(show, name: string) {
  const headers = { Authorization: `Bearer ${show.key}` };
  const { people, state } = await (await fetch(`${show.server.local}/api/rooms/${show.code}/save`, { headers })).json();
  const { answers } = state.sheets[state.players.indexOf(people.find((one) => one.name === name).id)];
  return answers[state.asked[state.at].id].at;
}

const SECONDS = 40;
const LESSON = [
  { text: 'What is $\\frac{6}{2}$?', options: ['2', '3', '4'], answer: '3', explanation: 'It costs $5 or $10.' },
  { kind: 'several', text: 'Which are prime?', options: ['2', '4', '5'], rightOptions: ['2', '5'], points: 2 },
  { kind: 'number', text: 'Where do Celsius and Fahrenheit meet?', answer: '-40' },
  { kind: 'order', text: 'Smallest first', options: ['Ant', 'Cat', 'Cow'] },
];

test('a classroom round gives speed points from the touch, and its report matches a ledger', async ({ show }) => {
  await show.begin();
  const display = await show.display();
  const phones = { Ann: await show.phone('Ann'), Bo: await show.phone('Bo') };
  const touches = { Ann: [], Bo: [] };
  const noteTouches = (name) =>
    phones[name].on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => {
        const pressedAt = /quiz\.answerTo.*"pressedAt":([\d.]+)/.exec(String(payload))?.[1];
        if (pressedAt) touches[name].push(Number(pressedAt));
      }),
    );
  for (const [name, phone] of Object.entries(phones))
    await noteTouches(name)
      .reload()
      .then(() => expect(phone.getByText('Connected')).toBeVisible());
  await startQuiz(show, LESSON, { speed: true, seconds: SECONDS, closeEarly: true });
  const tap = (name, option: string) => phones[name].getByRole('button', { name: RegExp(`^[A-C] ${option}`) }).tap();
  const send = (name) => phones[name].getByRole('button', { name: 'Send' }).tap();
  const believed = [];
  const ledger = { Ann: [], Bo: [] };

  /** Each answer is what to do, how the report words it, and its points before speed. */
  async function ask(answers: Record<string, [() => Promise<unknown>, string, number]>) {
    await show.keys('Enter', 'n');
    await expect(phones.Ann.getByRole('timer')).toBeVisible();
    const opened = (await show.view()).game.clock.endsAt - 1000 * SECONDS;
    for (const [name, [give, words, points]] of Object.entries(answers)) {
      await give();
      await expect
        .poll(async () => (await show.view()).game.entrants.find((one) => one.name === name).answer)
        .toBe(words);
      const credited = await creditedTo(show, name);
      believed.push(credited === Math.round(touches[name].at(-1)));
      const took = Math.round(credited - opened);
      ledger[name].push([
        words,
        points > 0 ? 'right' : 'wrong',
        Math.round(1000 * points * (1 - took / (2000 * SECONDS))),
      ]);
    }
    await expect(show.suggestions).toContainText('Reveal the answer');
    await show.keys('Enter');
    await expect(phones.Ann.getByText('Score so far')).toBeVisible();
  }

  await ask({ Ann: [() => tap('Ann', '2').then(() => tap('Ann', '3')), '3', 1], Bo: [() => tap('Bo', '3'), '3', 1] });
  await expect(display.locator('math mfrac')).toBeVisible();
  await expect(display.getByText('It costs $5 or $10.')).toBeVisible();
  await expect(display.getByText('Everyone got it!')).toBeVisible();
  await expect(phones.Bo.getByText(`+${ledger.Bo[0][2]}`)).toBeVisible();
  expect(ledger.Ann[0][2]).toBeGreaterThan(ledger.Bo[0][2]);

  const picks = (name, options: string[]) => async () => {
    for (const option of options) await tap(name, option);
    await send(name);
  };
  await ask({ Bo: [picks('Bo', ['5', '2']), '2 & 5', 2], Ann: [picks('Ann', ['2', '4']), '2 & 4', 0] });

  const guess = (name, typed: string, read: string) => async () => {
    await phones[name].getByRole('textbox').fill(typed);
    await phones[name].getByRole('button', { name: 'Change the sign' }).tap();
    await expect(phones[name].getByText(`Read as ${read}`)).toBeVisible();
    await send(name);
  };
  await ask({ Ann: [guess('Ann', '38,5', '-38.5'), '-38,5', 1], Bo: [guess('Bo', '1 250', '-1250'), '-1 250', 0] });
  await ask({
    Ann: [picks('Ann', ['Ant', 'Cat', 'Cow']), 'Ant → Cat → Cow', 1],
    Bo: [picks('Bo', ['Cat', 'Ant', 'Cow']), 'Cat → Ant → Cow', 0],
  });
  expect(believed, 'whether each answer was timed at the very instant that its phone gave').toContain(true);
  await show.keys('n');

  await show.console.getByRole('button', { name: 'Report' }).click();
  const downloading = show.console.waitForEvent('download');
  await show.console.getByRole('button', { name: 'Download as a spreadsheet' }).click();
  const rows = Papa.parse<string[]>(readFileSync(await (await downloading).path(), 'utf8').trim()).data;
  for (const [name, entries] of Object.entries(ledger)) {
    const total = entries.reduce((sum, [, , points]) => sum + points, 0);
    // A spreadsheet would take a cell that starts with a minus for a sum, were it not marked as text.
    const cells = rows.find((row) => row[1] === name).map((cell) => cell.replace(/^'/, ''));
    expect(cells.slice(2)).toEqual([total, ...entries.flat()].map(String));
    await expect(show.console.getByRole('row', { name }).getByRole('cell').first()).toHaveText(String(total));
  }
  expect(rows.at(-1).filter(Boolean)).toEqual(['Per cent right', '100', '50', '50', '50']);
});
