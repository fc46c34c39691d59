import { expectToFit, tour } from './support/layout';
import { expect, glimpse, test } from './support/show';

const filler = (length: number, start: string) =>
  `${start} ${'of the wide world and more '.repeat(40)}`.slice(0, length - 1) + 'x';

const longest = Array.from({ length: 20 }, (_, row) => {
  const options = ['First', 'Second', 'Third'].map((start) => filler(300, start));
  return row % 2
    ? `${filler(500, `Which ${row}`)},${options.join()},A`
    : `${filler(500, `What ${row}`)},,,,${filler(1000, 'First')}`;
});

const CASES = {
  usual: {
    names: ['Jo', 'Priya', 'Mateo 🎉', '美咲', 'The Professor'],
    questions: '',
    options: { preset: 'tv' },
  },
  longest: {
    names: ['W', 'M', 'Ж', '美', 'Q'].map((letter) => letter.repeat(24)),
    questions: ['Question,answerA,answerB,answerC,correctAnswer', ...longest].join('\n'),
    options: { perAnswer: 111_111_111_11, maxAmount: null, currency: 'CHF', teamName: 'O'.repeat(24) },
  },
};

for (const [texts, { names, questions, options }] of Object.entries(CASES)) {
  test(`every scene of the Chase fits each screen, with the ${texts} texts`, async ({ show }) => {
    await show.begin({ questions });
    const { display, phone, fits, expectNoSceneLeftOut } = await tour(show, 'chase', texts, names[0]);
    await show.add(...names.slice(1));
    const runOut = async () => {
      await show.act('chase.configure', { cashBuilderSeconds: 10, finalSeconds: 10 });
      await show.act('chase.resetClock');
      await show.act('chase.removeTime');
      await show.act('chase.configure', { cashBuilderSeconds: 60, finalSeconds: 120 });
    };
    await fits('01-lobby', names[4]);

    await show.act('room.startGame', { game: 'chase', options });
    for (const action of ['toggleClock', 'addCash', 'addCash', 'addCash', 'addCash', 'addCash'])
      await show.act(`chase.${action}`);
    await fits('02-cash-builder', 'Cash Builder');
    await runOut();
    await show.act('chase.nextRound');
    await show.act('chase.showOffers');
    await fits('03-offers', 'Higher');

    await show.act('chase.takeOffer', { offer: 'high' });
    await show.act('chase.moveCounter', { side: 'contestant', step: 4 });
    await show.act('chase.moveCounter', { side: 'chaser', step: 1 });
    await fits('04-board', 'steps ahead');
    await show.act('chase.configure', { lockInSeconds: 99 });
    await show.act('chase.showNext');
    await show.act('chase.showNext');
    await show.act('chase.lockInFor', { side: 'chaser' });
    await fits('05-locking', 'Locked in');
    await phone.getByRole('button', { name: /^A/ }).tap();
    await expect(phone.getByText('Locked in: A')).toBeVisible();
    await show.act('chase.showNext');
    await show.act('chase.showNext');
    await show.act('chase.revealChaser', { letter: 'A' });
    await fits('06-revealed', 'Locked in');
    await show.act('chase.moveCounter', { side: 'contestant', step: 7 });
    await fits('07-home', 'Home!');

    await show.act('chase.goToRound', { round: 'headToHead', seat: 2, amount: 900_00 });
    await show.act('chase.takeOffer', { offer: 'middle' });
    await show.act('chase.moveCounter', { side: 'chaser', step: 1 });
    await show.act('chase.showNext');
    await show.act('chase.showNext');
    await show.act('chase.lockInFor', { side: 'chaser' });
    await show.act('chase.configure', { lockInSeconds: 5 });
    await show.act('chase.resetClock');
    await show.act('chase.removeTime');
    const { game } = await show.act('chase.revealCorrect');
    await show.act('chase.revealChaser', { letter: game.round.turn.revealed.correct });
    await fits('08-caught', 'stops');

    await show.act('chase.goToRound', { round: 'finalChase' });
    await fits('09-final-setup', 'The Final Chase');
    await show.act('chase.pickSet', { set: 'A' });
    await show.act('chase.toggleClock');
    for (let step = 0; step < 8; step++) await show.act('chase.teamStep');
    await fits('10-final-team', 'Playing for');
    await show.act('chase.buzzFor', { place: 1 });
    await fits('11-buzzed', 'buzzed first');
    await show.act('chase.skipRound');
    for (const action of ['toggleClock', 'chaserStep', 'chaserStep', 'chaserStep', 'chaserStep'])
      await show.act(`chase.${action}`);
    await fits('12-final-chaser', 'needs');
    await show.act('chase.chaserMiss');
    await fits('13-pushback', 'Pushback chance');
    await show.act('chase.skipRound');
    await fits('14-team-wins', 'short');
    for (let step = 0; step < 7; step++) await show.act('chase.correctSteps', { side: 'chaser', by: 1 });
    await fits('15-chaser-wins', 'to spare');
    await glimpse(display, 'Your Chaser is', () => show.act('chase.chaserFanfare'));
    await expectToFit(`${texts}-chase-16-fanfare`, { display });
    expectNoSceneLeftOut();
  });
}
