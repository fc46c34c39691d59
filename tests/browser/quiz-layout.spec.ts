import { picture } from '../support/media';
import { expectToFit, tour } from './support/layout';
import { post, startQuiz } from './support/quiz';
import { expect, test } from './support/show';

const long = (word: string, length: number) => `${word} `.repeat(length).slice(0, length).trim();

const SIX = ['Mammoth', 'Wombat', 'Meadow', 'Wow', 'Window', 'Marrow'].map((word) => long(word, 120));
const most = (word: string) => ({ text: long(word, 500), explanation: long('Because', 500) });

const TEXTS = {
  usual: {
    names: ['Jo', 'Priya', 'Mateo 🎉', '美咲', 'Sam', 'Noor', 'Oluwaseun', 'Bea', 'Ivan', 'Kit', 'Lena', 'Tom'],
    questions: [
      {
        text: 'Which of these rivers flows through Vienna?',
        options: ['The Rhine', 'The Danube', 'The Elbe', 'The Loire'],
        answer: 'The Danube',
        explanation: 'It also flows through Bratislava, Budapest and Belgrade.',
      },
      {
        kind: 'several',
        text: 'Which of these equal $\\frac{\\sqrt{16}}{2^3}$?',
        options: ['$0.5$', '$\\frac{1}{4}$', '$2^{-1}$'],
        rightOptions: ['$0.5$', '$2^{-1}$'],
        points: 2,
      },
      { text: 'Who wrote Hamlet?', answer: 'William Shakespeare' },
      { kind: 'number', text: 'How many metres high is Ben Nevis?', answer: '1,345' },
      {
        kind: 'order',
        text: 'Put these in order, the lightest first.',
        options: ['Ant', 'Mouse', 'Cat', 'Cow', 'Whale'],
      },
      { kind: 'poll', text: 'Tea or coffee?', options: ['Tea', 'Coffee'] },
    ],
    typed: [
      'william shakespeare',
      'Shakespeare',
      'Wiliam Shakespear',
      'Marlowe',
      'Mel Gibson',
      'Dickens',
      'Bacon',
      'Me',
    ],
    guesses: ['1300', '1,400', '900', '1300', '2000', '1100', '8848', '1250', '1500'],
    points: 1,
  },
  longest: {
    names: [...'WMЖ美QOGDHNXK'].map((letter) => letter.repeat(24)),
    questions: [
      { ...most('Wherewithal'), options: SIX.with(1, long('Wombat', 300)), answer: long('Wombat', 300) },
      { ...most('Whatsoever'), kind: 'several', options: SIX, rightOptions: SIX.slice(1) },
      { ...most('Whomsoever'), answer: long('Mammoth', 1000), accepted: [SIX[0]] },
      { ...most('Howsoever'), kind: 'number', answer: '-123,456,789,012.5', margin: 1_000_000 },
      { ...most('Whenever'), kind: 'order', options: SIX },
      { ...most('Whichever'), kind: 'poll', options: SIX },
    ],
    typed: [SIX[0], SIX[0].replace('mm', 'm'), SIX[0].slice(0, 15), ...SIX.slice(1)],
    guesses: ['-123456789012', '-123,456,000,000', '999999999999999', '0', '-123456789012', '1', '2', '3', '4'],
    points: 1000,
  },
};

for (const [texts, { names, questions, typed, guesses, points }] of Object.entries(TEXTS)) {
  test(`every scene of the quiz fits each screen, with the ${texts} texts`, async ({ show }) => {
    await show.begin();
    const { display, phone, fits, expectNoSceneLeftOut } = await tour(show, 'quiz', texts, names[0]);
    await show.add(...names.slice(1));
    const next = async (times = 1) => {
      for (let step = 0; step < times; step++) await show.act('quiz.next');
    };
    const answer = async (answers: unknown[]) => {
      for (const [side, given] of answers.entries()) await show.act('quiz.answer', { side, answer: given });
    };
    const media = await post(show, 'media', picture(900, 600));
    const pictured = questions.map((one, at) => (at === (texts === 'usual' ? 2 : 0) ? { ...one, media } : one));

    await startQuiz(show, pictured, { speed: true, seconds: 600, points, penalty: points / 2, partial: true });
    await fits('01-line-up', 'Answer on your phone');
    await next();
    await fits('02-reading', 'Get ready');
    await next();
    await answer([...'BBABCBD']);
    await fits('03-choice', '7 of 12');
    await next();
    await fits('04-closed', 'Closed');
    await next();
    await fits('05-choice-revealed', '4 of 12 got it');
    await next(2);
    await phone.getByRole('button', { name: /^A/ }).tap();
    await fits('06-several', 'Pick all that are right');
    await answer([['A'], ['A', 'C'], ['B', 'C']]);
    await next(2);
    await fits('07-several-revealed', /got (it|part)/);
    await next(2);
    await answer(typed);
    await fits('08-typed', '8 of 12');
    for (const one of typed.slice(2)) await show.act('quiz.pick', { answer: one, on: true });
    await show.act('quiz.takeProposals');
    await next(2);
    await fits('09-typed-revealed', 'got it');
    await show.act('quiz.standings');
    await fits('10-standings', 'top 10 of 12');
    await next(2);
    await answer(guesses);
    await fits('11-number', '9 of 12');
    await next(2);
    await fits('12-number-revealed', 'and 1 more');
    await next(2);
    await answer([questions[4].options, questions[4].options.toReversed()]);
    await fits('13-order', '2 of 12');
    await next(2);
    await fits('14-order-revealed', '1 of 12 got it');
    await next(2);
    await answer([...'ABA']);
    await next(2);
    await fits('15-poll-revealed', '3 votes');
    await next();
    await fits('16-result', 'top 10 of 12');
    await show.console.getByRole('button', { name: 'Report' }).click();
    await show.console.getByRole('table').getByRole('button', { name: typed[3] }).last().click();
    await expectToFit(`${texts}-quiz-17-report`, { console: show.console });
    await show.keys('Escape');

    await show.act('room.endGame');
    // A room never asks the same question twice.
    const others = pictured.map((one) => ({ ...one, text: `${one.text.slice(0, -1)}!` })).reverse();
    await startQuiz(show, others, { pace: 'pub', onPhones: texts !== 'usual' });
    await next(4);
    await answer(typed);
    await next(2);
    await fits('18-pub', 'Question 6 of 6');
    await next();
    await fits('19-marking', 'Pens down');
    await show.console.getByRole('button', { name: 'Print' }).click();
    await show.console.getByRole('button', { name: 'Questions, with room' }).click();
    await expectToFit(`${texts}-quiz-20-print`, { console: show.console });
    await expect(display.getByText(typed[3])).toBeHidden();
    expectNoSceneLeftOut();
  });
}
