import { expect, test } from './support/show';

const PACK = 'question,answer\nWhat is the capital of Peru?,Lima\nWhat is the capital of Chad?,N’Djamena\n';

const news = (phone) => phone.getByRole('main').getByRole('status');
const button = (phone) => phone.getByRole('button', { name: 'Buzzer:' });

test('a round alone: a false start, a wrong answer passed on, keys, the mouse and an edited score', async ({
  show,
}) => {
  await show.begin({ questions: PACK });
  const display = await show.display();
  const [ann, bo] = [await show.phone('Ann'), await show.phone('Bo')];
  await show.add('Cy');
  await show.console.getByRole('button', { name: 'Buzzer round', exact: true }).click();
  await expect(show.console.getByText('First finger on the buzzer')).toBeVisible();
  await show.act('room.chooseQuestions', { order: 'file' });
  await show.act('room.setUpGame', { game: 'buzzer', options: { questions: 2, penalty: 5, lockoutMs: 500 } });
  await show.keys('n', 'Enter');
  await expect(display.getByText('What is the capital of Peru?')).toBeVisible();
  await expect(show.console.getByRole('region', { name: 'Question' })).toContainText('Lima');

  await expect(button(ann)).toHaveText('Wait');
  await button(ann).tap();
  await expect(display.getByText('False start: Ann')).toBeVisible();
  await ann.reload();
  await expect(news(ann)).toHaveText('False start! You must wait 0.5 s after the green.');

  await show.keys(' ');
  await expect(button(bo)).toHaveText('Buzz');
  await button(bo).tap();
  await expect(news(bo)).toContainText('Answer now!');
  await expect(news(ann)).toHaveText('Buzz to queue behind Bo.');
  await button(ann).tap();
  const desks = display.getByRole('list', { name: 'Order' }).getByRole('listitem');
  await expect(desks).toHaveText(['BoFirst', /^Ann2nd \+\d+ m?s$/]);
  await expect(news(ann)).toContainText('2nd to buzz');

  await show.keys('ArrowLeft');
  await expect(news(bo)).toContainText('You are out until the next question.');
  await expect(news(ann)).toContainText('Answer now!');
  for (const page of [display, ann]) await expect(page.locator('body')).not.toContainText('Lima');
  await show.keys('ArrowRight');
  await expect(news(ann)).toContainText('Right! +10');
  await expect(display.getByText('Lima', { exact: true })).toBeVisible();

  await show.keys('Enter');
  await expect(show.hint).toHaveText('Read the question, then open the buzzers.');
  await show.console.getByRole('button', { name: 'Buzz for Bo' }).click();
  await expect(show.hint).toHaveText('Bo to answer. Right or wrong?');
  await show.keys('3');
  await expect(desks).toHaveText(['BoFirst', /^Cy2nd/]);
  await show.keys('ArrowLeft', 'ArrowRight');
  await expect(news(bo)).toContainText('You have -10 points, 3rd of 3.');

  const score = show.console.getByLabel('Score of Cy');
  await score.fill('25');
  await score.press('Enter');
  await expect(score).not.toBeFocused();
  await show.keys('Enter');
  await expect(display.getByRole('heading', { name: 'Cy wins!' })).toBeVisible();
  await expect(news(ann)).toContainText('You have 10 points, 2nd of 3.');
});

test('teams are picked and named on phones, and changed on the console', async ({ show }) => {
  await show.begin();
  const display = await show.display();
  const ann = await show.phone('Ann');
  await show.add('Bo');
  await show.act('room.startGame', { game: 'buzzer', options: { source: 'host' } });
  await show.console.getByRole('button', { name: 'Play in teams' }).click();
  await ann.getByRole('button', { name: 'Team 2' }).tap();
  await ann.getByLabel('Your team’s name').fill('Owls');
  await ann.getByRole('button', { name: 'Save' }).tap();
  await expect(news(ann)).toHaveText(/^You are in OwlsPress when the lights turn green/);

  const team = (name) => show.console.getByRole('group', { name, exact: true });
  await team('No team yet').getByRole('button', { name: 'Bo' }).click();
  await team('Owls').getByRole('button', { name: 'Move here' }).click();
  await expect(display.getByRole('list', { name: 'Teams' }).getByRole('listitem')).toHaveText([
    'Team 10 players',
    'Owls2 players',
  ]);

  await show.keys('Enter', ' ');
  await expect(button(ann)).toHaveText('Buzz');
  await button(ann).tap();
  await expect(display.getByRole('list', { name: 'Order' })).toHaveText('OwlsAnnFirst');
  const late = await show.phone('Cy');
  await late.getByRole('button', { name: 'Owls' }).tap();
  await expect(news(late)).toContainText('Your team was 1st to buzz.');
});
