import { expect, test } from 'vitest';
import { previewSource, readSource } from './previewing';
import { answersOf, brief, problem } from './support';

// Files as people paste and export them, most of which were once misread in silence.

const [PERU, EMMA, HALO] = ['What is the capital of Peru?', 'Who wrote Emma?', 'Who sang Halo?'];
const SHORT = [`${PERU} = Lima`, `${EMMA} = Austen`, `${HALO} = Beyoncé`];
const CHOICE = [`${PERU} = Lima [Quito|Lima|Cusco]`, `${EMMA} = Austen [Austen|Eliot|Poe]`];
const ASKED = `1. ${PERU}\n2. ${EMMA}\n3. ${HALO}`;
const read = async (text: string) => brief(await readSource(text));

/** {n} is the number, {q} the question and {a} the answer. */
const each = (pattern: string) =>
  SHORT.map((pair, n) => {
    const [q, a] = pair.split(' = ');
    return pattern
      .replace('{n}', `${n + 1}`)
      .replaceAll('{q}', q)
      .replace('{a}', a);
  }).join('\n');

test.each([
  each('{n}. **{q}**\n   *Answer: {a}*').replace('Emma', '*Emma*'),
  each('{n}. {q}\n_Answer: {a}_'),
  each('{n}. {q}\n👉 **Answer:** {a}'),
  each('{n}. {q}\nShow answer\n{a}'),
  each('{n}. {q}\n{a}\nPage 1 of 2'),
  each('{n}、{q}\nANS: {a} PTS: 1'),
  `Name: ____ Date: ____\n${each('____ {n}. {q} {a}')}`,
  each('{n}. {q} {a}').replace('3.', 'Tie-breaker:'),
  each('Question\t{q}\nAnswer\t{a}'),
  `${each('Q{n}. {q}')}\n${each('A{n}. {a}')}`,
  `${ASKED}\nAnswers\n1. Lima    3. Beyoncé\n2. Austen`,
  `${ASKED}\nAnswers\n${each('{n}. {q}\n{a}')}`,
  `${ASKED}\nAnswers\n${each('{n}. {a}')}`.replaceAll('3.', 'Tie-breaker:'),
  `Round 1: A\n1. ${PERU}\n2. ${EMMA}\nRound 2: B\n1. ${HALO}\nAnswers\nRound 2: B\n1. Beyoncé\nRound 1: A\n1. Lima\n2. Austen`,
  `Maps\n1. ${PERU}\n\nArts\n2. ${EMMA}\n3. ${HALO}\nAnswers\nMaps\n1. Lima\nArts\n2. Austen\n3. Beyoncé`,
  `| Question | Answer |\n|--|:-:|\n${each('| {q} | **{a}** |')}`,
  `Question,Answer\nRound 1 - Mixed,10 points\n${each('{q},{a}')}\nTotal for round 1,3\nRound 1 total,3`,
  `#separator:tab\n${each('{n}\t{q}\t{a}\t[sound:a.mp3]')}`,
])('short answers in %j', async (text) => expect(await read(text)).toEqual(SHORT));

const withIds = (question: string, texts: string[], ids: number[], answer: number) => ({
  question,
  options: texts.map((text, at) => ({ id: ids[at], text })),
  answer,
});

test.each([
  `1. ${PERU}\na) Quito ❌\nb) Lima ✅\nc) Cusco ❌\n2. ${EMMA}\na) Austen ✅\nb) Eliot ❌\nc) Poe ❌`,
  `1. ${PERU}\na) Quito\nb) Lima <-- correct\nc) Cusco\n2. ${EMMA}\na) Austen (ANSWER)\nb) Eliot\nc) Poe`,
  `${PERU}\nOptions: Quito, Lima, Cusco\nAnswer: B\n\n${EMMA}\nAusten / Eliot / Poe\nAnswer: Austen`,
  `Question,Answers\n${PERU},Quito;*Lima;Cusco\n${EMMA},*Austen;Eliot;Poe`,
  `${PERU} a. Quito b. Lima c. Cusco\tb. Lima\n${EMMA} a. Austen b. Eliot c. Poe\tAusten`,
  `#separator:tab\n#columns:Question\tA\tB\tC\tAnswer\n${PERU}\tQuito\tLima\tCusco\tB\n${EMMA}\tAusten\tEliot\tPoe\tA`,
  JSON.stringify([
    withIds(PERU, ['Quito', 'Lima', 'Cusco'], [3, 1, 2], 1),
    withIds(EMMA, ['Austen', 'Eliot', 'Poe'], [3, 2, 1], 3),
  ]),
  JSON.stringify([
    { question: PERU, answer: 'Lima', more: { options: ['Quito', 'Lima', 'Cusco'] } },
    { question: EMMA, answer: 'Austen', more: { options: ['Austen', 'Eliot', 'Poe'] } },
  ]),
])('options in %j', async (text) => expect(await read(text)).toEqual(CHOICE));

test.each([
  ['1. Which show?\n2. Who?\nAnswers\n1. Who Dares?\n2. The Dog\nin the Night', ['Who Dares?', 'The Dog in the Night']],
  ['1. Name a fish.\n2. Name a bird.\nAnswers\n1. Name a fish - Cod\n2. Name a bird. Emu', ['Cod', 'Emu']],
  ['1. True or false? Bats are blind. False\n2. True or false: Ice floats - True', ['False', 'True']],
  ['1. When did the war end?\n1945.\n2. What is 2*3*4?\n24', ['1945.', '24']],
  ['Question,Answer\nWhich vitamin stops scurvy?,C\nWhich note do oboes give?,A', ['C', 'A']],
  [
    'Question,Answer\nWho sang this?,Abba\nWho sang this?,Blur\nWho is this?,Cher\nWho is this?,Dido',
    ['Abba', 'Blur', 'Cher', 'Dido'],
  ],
  [
    'Which continent has Mali?,Africa\nWhich continent has Laos?,Asia\nWhich continent has Chad?,Africa\nWhich continent has Oman?,Asia',
    ['Africa', 'Asia', 'Africa', 'Asia'],
  ],
  ['el gato\tcat\nla respuesta\tanswer', ['cat', 'answer']],
])('the answers in %j', async (text, answers) => {
  const preview = await previewSource(text);
  expect([answersOf(preview), preview.problems]).toEqual([answers, []]);
});

test.each([
  ...[
    '\n(Hint: {a})',
    '\nReveal answer',
    '\nTap here',
    '\nAnswer: ______',
    ' Explain your answer.',
    ' Yes / No',
    '\nTrue   False',
    ' ({a} / Poe / Abba)',
    ' <b>{a}</b>',
  ].map((after) => each(`{n}. {q}${after}`)),
  each('{n}. {q} [easy]').replace('easy', 'hard'),
  each('{q},easy').replace('easy', 'hard'),
  each('{n}. True or false? {a} is a town.'),
  each('{n}. {a} is a town. True / False'),
  each('{n}. Who am I? I was born near {a}.'),
  each('{n}. Who sang these words?\n"Take me to {a}"'),
  `${ASKED}\nAnswers: 1-B, 2-A, 3-C`,
  `Question,Answer\n${each('{q},A) {a} B) Poe')}`,
  `question,answer,is_correct\n${each('{q},{a},1\n{q},Poe,0')}`,
  `Question,Answer\n${each('{q},Poe\n,{a}*')}`,
  each('MC\t{q}\tPoe\tincorrect\t{a}\tcorrect\tAbba\tincorrect'),
  'Kysymys,Aihe,Vastaus\nMilloin Titanic upposi?,Laivat,1912\nMontako kieltä viulussa?,Musiikki,4\nMontako jalkaa?,Eläimet,8',
])('no question is made of %j', async (text) => {
  const { questions, problems } = await readSource(text);
  expect([questions, problems.length > 0]).toEqual([[], true]);
});

test.each([
  [`${ASKED}\nAnswers\n${each('{n}. {a}')}\n4. Nile`, problem(8, '"Nile" belongs to no question')],
  [`Question,Answer\n${each('{q},{a}')}\nNile,Which river is longest?`, problem(5, 'in the answer column')],
  [
    `Question,Answer,Alt1\n${PERU},Lima,Quito\n${EMMA},Austen,Eliot\n${HALO},Beyoncé,Abba`,
    problem(null, 'went unread'),
  ],
])('%j has a problem', async (text, expected) => {
  const { questions, problems } = await readSource(text);
  expect([brief({ questions, problems: [] }), problems]).toEqual([SHORT, [expected]]);
});

test('answers that repeat are taken once the host says so', async () => {
  const text = each('{q},Pass');
  const { query } = await previewSource(text);
  expect(answersOf(await previewSource(text, query.choices[0].corrections))).toEqual(['Pass', 'Pass', 'Pass']);
});

test('a title beside "Answers" starts a round', async () => {
  const { questions } = await previewSource(
    `Question,Answer\nMaps,Answers\n${PERU},Lima\nBooks,Answer\n${EMMA},Austen`,
    'rounds',
  );
  expect(questions.map(({ round, question }) => `${round} ${question.answer}`)).toEqual(['Maps Lima', 'Books Austen']);
});

test('a problem shows its own line, without the heading above it', async () => {
  const { problems } = await previewSource(`Round 1: Mixed\n${each('{n}. {q} {a}')}\n4. Why?`);
  expect(problems.map(({ text }) => text)).toEqual(['Why?']);
});
