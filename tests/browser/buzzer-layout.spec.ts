import { picture } from '../support/media';
import { tour } from './support/layout';
import { expect, test, type Show } from './support/show';

const long = (word: string, length: number) => `${word} `.repeat(length).slice(0, length).trim();

const TEXTS = {
  usual: {
    names: ['Jo', 'Priya', 'Mateo 🎉', '美咲', 'Sam', 'Noor', 'Oluwaseun', 'Bea', 'Ivan', 'Kit'],
    row: ['Which of these rivers flows through Vienna?', 'The Danube', 'The Rhine', 'The Elbe', 'Geography'],
    teams: 4,
    points: 10,
  },
  longest: {
    names: [...'WMЖ美QOGDHN'].map((letter) => letter.repeat(24)),
    row: [
      long('Wherewithal', 500),
      ...['Mammoth', 'Wombat', 'Meadow'].map((word) => long(word, 300)),
      long('Wow', 120),
    ],
    teams: 40,
    points: 1000,
  },
};

async function choosePictureQuestion(show: Show, text: string, answer: string) {
  const headers = { Authorization: `Bearer ${show.server.hostLink.split('#host=')[1]}` };
  const post = async (path: string, body) =>
    (await fetch(`${show.server.local}/api/${path}`, { method: 'POST', headers, body })).json();
  const media = await post('media', picture(900, 600));
  const { id } = await post('packs', JSON.stringify({ name: 'Pictures' }));
  await post(`packs/${id}/questions`, JSON.stringify({ text, answer, media }));
  await show.act('room.chooseQuestions', { packs: [id] });
}

for (const [texts, { names, row, teams, points }] of Object.entries(TEXTS)) {
  test(`every scene of the buzzer round fits each screen, with the ${texts} texts`, async ({ show }) => {
    await show.begin({ questions: `question,correct answer,wrong 1,wrong 2,category\n${row.join()}\n` });
    const { display, fits, expectNoSceneLeftOut } = await tour(show, 'buzzer', texts, names[0]);
    await show.add(...names.slice(1));
    const buzz = async (...sides: number[]) => {
      for (const side of sides) await show.act('buzzer.buzzFor', { side });
    };

    await show.act('room.startGame', { game: 'buzzer', options: { questions: 1, points, penalty: points / 2 } });
    await fits('01-line-up', 'Too early');
    await show.act('buzzer.next');
    for (const side of [0, 7, 8]) await show.act('buzzer.key', { side });
    await fits('02-reading', 'False start');
    await show.act('buzzer.reset');
    await show.act('buzzer.open');
    await fits('03-open', 'Buzz!');
    await buzz(1, 2);
    await expect(display.getByText('2nd +')).toBeVisible();
    await show.act('buzzer.wrong');
    await show.act('buzzer.wrong');
    await fits('04-anyone', 'Anyone?');
    await buzz(0, 3, 4, 5);
    await fits('05-order', '5th +');
    await show.act('buzzer.right');
    await fits('06-answer', '✓ +');
    await show.act('buzzer.next');
    await fits('07-result', 'wins!');

    await show.act('buzzer.again');
    await show.act('buzzer.setTeams', { teams });
    await show.act('buzzer.movePlayer', { player: 'p1', team: 1 });
    for (const team of [0, 2]) await show.act('buzzer.renameTeam', { team, name: names[team + 4] });
    await fits('08-teams', names[6]);
    await show.act('buzzer.next');
    await buzz(2);
    await fits('09-own-question', 'First');
    await show.act('buzzer.reveal');
    await fits('10-nobody', 'Nobody got it');

    await show.act('room.endGame');
    await choosePictureQuestion(show, row[0], row[2]);
    await show.act('room.startGame', { game: 'buzzer' });
    await show.act('buzzer.next');
    await expect(display.getByRole('img', { name: 'The question’s picture' })).toBeVisible();
    await fits('11-picture', 'Wait…');
    await buzz(0);
    await expect(display.getByText('First', { exact: true })).toBeVisible();
    await show.act('buzzer.right');
    await fits('12-picture-answer', '✓ +');
    expectNoSceneLeftOut();
  });
}
