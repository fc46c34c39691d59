import { LANGUAGES } from '@/lib/language/languages';
import { msg } from '@/lib/language/words';
import { translator } from '../support/language';
import { lockIn, runOutClock } from './support/chase';
import { startQuiz } from './support/quiz';
import { padShown, SCRIPT_BUDGET, scriptsOf } from './support/scripts';
import { expect, test } from './support/show';

const speaking = (language) => (phrase: string, values?) => translator(language).say(msg(phrase, values));
const de = speaking('de');
const GERMANY = { locale: 'de-DE' };

const QUESTIONS = [
  { text: 'Welcher Fluss fließt durch Köln?', answer: 'Der Rhein' },
  { text: 'Wie viele Augen hat ein Würfel?', answer: '21' },
  { text: 'Wie lang ist ein Marathon, in km?', answer: '42,195', kind: 'number' },
];

test('a German host plays a quiz and a Chase round in German', async ({ show }) => {
  await show.server.start();
  const desk = await show.open(show.server.hostLink, 'console', GERMANY);
  await desk.getByRole('button', { name: de('Create a room') }).click();
  await show.takeOver(desk, de);
  const display = await show.display();
  const [anna, ben] = [await show.phone('Anna', GERMANY), await show.phone('Ben')];
  await expect(display.getByText(de('Scan to play, or go to'))).toBeVisible();
  await expect(ben.locator('html')).toHaveAttribute('lang', 'de');

  await startQuiz(show, QUESTIONS);
  const typed = [
    ['rhein', 'die Elbe'],
    ['einundzwanzig', 'zwölf'],
    ['42,195', '42.195'],
  ];
  for (const [place, answers] of typed.entries()) {
    await show.keys('Enter', 'Enter');
    for (const [phone, answer] of [anna, ben].map((phone, at) => [phone, answers[at]] as const)) {
      await expect(phone.getByText(QUESTIONS[place].text)).toBeVisible();
      await phone.getByRole('textbox').fill(answer);
      await phone.getByRole('textbox').press('Enter');
      await expect(phone.getByRole('status', { name: de('Your answer') })).toContainText('✓');
    }
    await show.act('quiz.close');
    await show.keys('Enter');
    await expect(anna.getByRole('main')).toContainText(de('verdict|Right!'));
    await expect(ben.getByRole('main')).not.toContainText(de('verdict|Right!'));
  }
  await show.keys('Enter');
  await expect(display.getByRole('heading', { name: /^Anna gewinnt/ })).toBeVisible();
  await show.act('room.endGame');

  await show.act('room.chooseQuestions', { game: 'chase', packs: null });
  const seats = { contestant: ['p1'], chaser: ['p2'] };
  await show.act('room.startGame', { game: 'chase', options: { seats, currency: 'EUR', lockInSeconds: 60 } });
  await show.keys('Space', 'ArrowRight', 'ArrowRight', 'ArrowRight');
  await runOutClock(show, 60);
  await expect(display.getByText(/^7,50\s€$/).first()).toBeVisible();
  await show.keys('n', 'Enter');
  await anna.getByRole('button', { name: /^7,50\s€/ }).tap();
  for (let question = 1; question <= 5; question++) {
    await expect(show.suggestions).toContainText(de('Show the question'));
    await show.keys('Enter', 'Space');
    const right = await desk.locator('[data-correct]').getAttribute('data-correct');
    for (const phone of [ben, anna]) await lockIn(phone, right);
    await expect(show.suggestions).toContainText('Anna');
    await show.keys('Enter', 'Enter');
    await expect(display.getByLabel(de('verdict|Correct'))).toHaveCount(1);
    if (question < 5) await show.keys('Enter', 'Enter');
  }
  await expect(anna.getByText(de('chase|Home!'))).toBeVisible();
  await show.keys('Control+z');
  await expect(desk.getByRole('status', { name: de('Undone') })).toContainText('rückgängig', { ignoreCase: true });
});

test('the host changes the language in mid-game, and nobody loses what they were doing', async ({ show }) => {
  await show.begin();
  const [display, phone] = [await show.display(), await show.phone('Ann')];
  await startQuiz(show, QUESTIONS);
  await show.keys('Enter', 'Enter');
  await phone.getByRole('textbox').fill('half typed');
  await show.keys('s');
  await show.console.getByRole('button', { name: 'Stage', exact: true }).click();
  await show.console.getByRole('button', { name: 'Français' }).dblclick();

  const fr = speaking('fr');
  await expect(show.console.getByRole('dialog', { name: fr('Settings') })).toBeVisible();
  await expect(phone.getByText(fr('Connected'))).toBeVisible();
  await expect(phone.getByRole('textbox')).toHaveValue('half typed');
  await expect(display.locator('html')).toHaveAttribute('lang', 'fr');
});

test('a phone loads its own language alone, and Risk stays within the budget in each', async ({ show }) => {
  await show.begin();
  await show.add('Bo', 'Cy');
  for (const [language, { locale }] of Object.entries(LANGUAGES)) {
    await show.send('room.setLanguage', { language });
    await show.send('room.setUpGame', { game: 'risk' });
    const phone = await show.phone(`Phone ${language}`, { locale }, speaking(language));
    const { id } = (await show.view()).players.at(-1);
    await show.send('room.startGame', { game: 'risk' });
    await padShown(phone, speaking(language));

    const { files, sent } = await scriptsOf(phone);
    const catalogues = files.flatMap(({ path }) => /^\/phrases\/(.+)\.json/.exec(path)?.[1] ?? []);
    expect(catalogues).toEqual([`${language}.phone`, `${language}.phone-risk`]);
    expect(sent, language).toBeLessThanOrEqual(SCRIPT_BUDGET);
    await phone.close();
    await show.send('room.endGame');
    await show.send('room.removePlayer', { player: id });
  }
});

test('a phone whose phrases fail to come asks again', async ({ show }) => {
  await show.begin();
  const phone = await show.phone('Ann');
  await phone.route('**/phrases/es.*', (route) => route.abort(), { times: 2 });
  await show.send('room.setLanguage', { language: 'es' });
  await expect(phone.getByText(speaking('es')('You’re in!'))).toBeVisible();
});
