import { describe, expect, test } from 'vitest';
import { previewSource, readSource } from './previewing';
import { brief, problem } from './support';

const SHORT = [
  ['Which gas makes bread rise?', 'Carbon dioxide'],
  ['In knitting, which stitch is the reverse of knit?', 'Purl'],
  ['How many metres are in a kilometre?', '1,000'],
  ['In the US, what is the capital?', 'Washington, D.C.'],
];
const CHOICE = [
  ['Which of these birds cannot fly?', ['Heron', 'Emu', 'Swift'], 1],
  ['In cooking, what is a roux thickened with?', ['Flour', 'Rice', 'Egg'], 0],
  ['The largest brass instrument is the', ['Horn', 'Cornet', 'Tuba'], 2],
] as const;
const short = SHORT.map(([text, answer]) => `${text} = ${answer}`);
const choice = CHOICE.map(([text, options, right]) => `${text} = ${options[right]} [${options.join('|')}]`);
const read = async (text: string) => brief(await readSource(text));

/** {n} is the number, {q} the question and {a} the answer. */
const each = (pattern: string) =>
  SHORT.map(([q, a], n) =>
    pattern
      .replaceAll('{n}', `${n + 1}`)
      .replace('{q}', q)
      .replace('{a}', a),
  ).join('\n');

describe('short answers', () => {
  test.each([
    ...[
      '{n}. ',
      '{n}) ',
      '({n}) ',
      'Q{n}: ',
      'Question {n}. ',
      '{n}.\t',
      '{n} - ',
      '#{n}. ',
      '{n} ',
      'b) ',
      'IV. ',
      '- ',
      '• ',
      '',
    ].map((start) => `${start}{q} {a}`),
    ...[
      ' - ',
      ' – ',
      '—',
      '---',
      ' :: ',
      ' = ',
      '=>',
      ' -> ',
      ' | ',
      '\t',
      ';',
      ' ~ ',
      '##',
      ' / ',
      ': ',
      '    ',
      ' ... ',
      ' * ',
    ].flatMap((by) => [`{q}${by}{a}`, `{n}. {q}${by}{a}`]),
    '{n}. {q} ({a})',
    '{n}. {q} [{a}]',
    '{n}. {q} Answer: {a}',
    '{n}. {q} (Answer: {a})',
    '{n}. **{q}** {a}',
    'Q: {q} A: {a}',
    'Question: {q} | Answer: {a}',
    'Q: {q}\nA: {a}',
    'Q. {q}\nA. {a}\n',
    'Q{n}. {q}\nA{n}. {a}',
    'Question {n}\n{q}\nAnswer\n{a}\n',
    'Question {n}:\n{q}\nAnswer: {a}\n',
    'Frage: {q}\nAntwort: {a}',
    'Kysymys: {q}\nVastaus: {a}',
    'P: {q}\nR: {a}',
    '{n}. {q}\n\nAns - {a}\n',
    '{n}. {q}\n   **Answer:** {a}',
    '{n}. {q}\n   - {a}',
    '{n}. {q}\n{a}',
    '{q}\n{a}',
    '{q}\n{a}\n',
    '{q}\n\n{a}\n',
  ])('%j', async (pattern) => {
    expect(await read(each(pattern))).toEqual(short);
    expect(await read(`Tuesday quiz\n\nRound 1: Mixed\n${each(pattern)}\n`)).toEqual(short);
  });

  test.each([
    `${each('{n}. {q}')}\n\nAnswers\n${each('{n}. {a}')}`,
    `${each('{n}) {q}\n')}\nANSWER KEY:\n\n${each('{n} - {a}')}`,
    `${each('{q}')}\n\nLösungen\n${each('{a}')}`,
    `${each('{n}. {q}')}\n\n${each('{n}. {a}')}`,
    `${each('{n}. {q}')}\nVastaukset\n${each('{n}. {a}')}`,
    `${each('{n}. {q}')}\nAnswers: ${each('{n}. {a}').replaceAll('\n', ' ')}`,
    `Questions\n${each('{n}. {q}')}\nAnswers\n${each('{n}. {q} {a}')}`,
  ])('listed at the end: %j', async (text) => expect(await read(text)).toEqual(short));
});

describe('options', () => {
  /** `option` has {L}, {l} or {1} for its label, {o} for its text and {*} where the right one is marked. */
  const typed = (start: string, option: string, end: string, mark = '*') =>
    CHOICE.map(([text, options, right], n) => {
      const fill = (pattern: string, at: number) =>
        pattern
          .replace('{L}', 'ABC'[at])
          .replace('{l}', 'abc'[at])
          .replace('{1}', `${at + 1}`)
          .replace('{o}', options[at])
          .replaceAll('{*}', at === right ? mark : '');
      return `${start}${text}${options.map((_, at) => fill(option, at)).join('')}${fill(end, right)}`.replaceAll(
        '{n}',
        `${n + 1}`,
      );
    }).join('\n');

  test.each([
    ['', '\n{L}. {o}', '\nANSWER: {L}'],
    ['{n}. ', '\n   {l}) {o}', '\nAnswer: {l}) {o}\n'],
    ['{n}. ', '\n({l}) {o}', '\nCorrect answer: {o}'],
    ['{n}. ', '\n\n{L}: {o}', '\n\nAns. {L} ({o})\n'],
    ['Q: ', '\n{L} - {o}', '\nRespuesta correcta: {L}\n'],
    ['{n}. ', '\n{1}) {o}', '\nAnswer: {1}\n'],
    ['', '\n{1}. {o}', '\nAnswer: {1}\n'],
    ['{n}. ', '\n{*}{l}. {o}', '\n'],
    ['{n}. ', '\n{L}) {o}{*}', ''],
    ['{n}. ', '\n{L}) {o}{*}', '', ' (correct)'],
    ['{n}. ', '\n{L}) {*}{o}{*}', '\n', '**'],
    ['{n}. ', '\n{*}{L}) {o}{*}', '\n', '**'],
    ['{n}. ', '\n- {o}{*}', '\n', ' ✓'],
    ['{n}. ', '\n{o}', '\nAnswer: {L}\n'],
    ['{n}. ', ' {l}) {o}', ' Answer: {l}'],
    ['{n}. ', ' ({L}) {o}{*}', ''],
    ['{n}. ', '\n{l}.\t{o}', '\nAnswer: {L}\nExplanation: It just is.\n'],
    ['{n}. ', '\n{L}) {o}', '\nOikea vastaus: {L}\n'],
    ['#Q ', '\n{L} {o}', '\n^ {o}\n'],
  ])('%j %j %j', async (start, option, end, mark?) => {
    expect(await read(typed(start, option, end, mark))).toEqual(choice);
  });

  test.each([
    'Answers\n1. B\n2. A\n3. C',
    'Answer key: 1-B, 2-A, 3-C',
    'Key\n1b 2a 3c',
    'Answers:\n3. Tuba\n'.replace('3', '1. b) Emu\n2. Flour\n3'),
  ])('with the key %j', async (key) =>
    expect(await read(`${typed('{n}. ', '\n{l}) {o}', '\n')}\n${key}`)).toEqual(choice),
  );

  test('a letter is a label, even among options that are letters', async () => {
    expect(await read('Which comes first?\nA) C\nB) A\nC) B\nANSWER: B')).toEqual(['Which comes first? = A [C|A|B]']);
  });

  test.each([
    ['A) x\nB) y\nANSWER: D', '"D" is not one of the options'],
    ['A) x\nB) y\nANSWER: A) y', 'not one of the options'],
    ['A) x\nB) y', 'No option is marked'],
    ['A) x*\nB) y*', 'Several options'],
    ['A) x\nB) y\nD) z\nANSWER: A', 'Option D stands where C'],
    ['A) x\nB) y\nand more\nANSWER: A', 'neither an option nor an answer'],
    ['1) 2\n2) 1\nANSWER: 1', 'could mean'],
  ])('%j is a problem on its line, and the rest are kept', async (lines, cause) => {
    const { questions, problems } = await readSource(`Who?\n${lines}\n\n${typed('', '\n{L}) {o}', '\nANSWER: {L}\n')}`);
    expect([questions.length, problems]).toEqual([3, [problem(1, cause)]]);
  });
});

test.each([
  [
    'Round 1: West\n1. Peru?\n2. Mali?\nRound 2: East\n1. Fiji?\nAnswers\nRound 1\n1. Lima\n2. Bamako\nRound 2\n1. Suva',
  ],
  [
    'Round 1: West\n1. Peru?\n2. Mali?\nRound 1 answers\n1. Lima\n2. Bamako\n\nRound 2: East\n1. Fiji?\nAnswers\n1. Suva',
  ],
  ['# Round 1: West\n1. Peru? Lima\n2. Mali? Bamako\n\nRound 2: East\n\n1. Fiji? Suva'],
])('rounds in %j', async (text) => {
  const { questions, problems } = await previewSource(text, 'rounds');
  expect([questions.map(({ round, question }) => `${round} ${question.answer}`), problems]).toEqual([
    ['Round 1: West Lima', 'Round 1: West Bamako', 'Round 2: East Suva'],
    [],
  ]);
});

test.each([
  [
    '1. How cold is it? -40\n2. Who asked "Why me?" Job\n3. Name a flatfish. Sole',
    ['How cold is it? = -40', 'Who asked "Why me?" = Job', 'Name a flatfish. = Sole'],
  ],
  [
    '1. Which city stands\non the Seine?\nAnswer: Paris\n2. Who? Be exact.\nAnswer: A. A. Milne',
    ['Which city stands on the Seine? = Paris', 'Who? Be exact. = A. A. Milne'],
  ],
  [
    '1. ¿Cuál es la capital de Perú? Lima\n2. 日本の首都は？東京',
    ['¿Cuál es la capital de Perú? = Lima', '日本の首都は？ = 東京'],
  ],
  ['5 - 2 = 3\n9 - 4 = 5\n7 - 1 = 6', ['5 - 2 = 3', '9 - 4 = 5', '7 - 1 = 6']],
  ['Who?\nA. x   B. y\nC. z   D. w\nAnswer: D', ['Who? = w [x|y|z|w]']],
  [
    'Who?\nA. Susan B. Anthony\nB. Arthur C. Clarke\nAnswer: B',
    ['Who? = Arthur C. Clarke [Susan B. Anthony|Arthur C. Clarke]'],
  ],
  ['Q: Who?\nA: Susan B. Anthony', ['Who? = Susan B. Anthony']],
  ['Кто?\nа) Цапля\nб) Эму\nОтвет: б', ['Кто? = Эму [Цапля|Эму]']],
  [
    '1. Ice floats on water. True\n2. Lead floats on water. False',
    ['Ice floats on water. = True', 'Lead floats on water. = False'],
  ],
  ['1. Lima is in ___. (Peru)\n2. Suva is in ___. (Fiji)', ['Lima is in ___. = Peru', 'Suva is in ___. = Fiji']],
  ['cat\tgato\ndog\tperro', ['cat = gato', 'dog = perro']],
  ['cat - gato\nguinea-pig - cobaya', ['cat = gato', 'guinea-pig = cobaya']],
  ['cat\tgato;dog\tperro;cow\tvaca', ['cat = gato', 'dog = perro', 'cow = vaca']],
  [
    'emu\tA bird that cannot fly\ntuba\tA large brass instrument',
    ['emu = A bird that cannot fly', 'tuba = A large brass instrument'],
  ],
  [
    'Name the capital of Peru, Lima\nName the capital of Mali, Bamako',
    ['Name the capital of Peru = Lima', 'Name the capital of Mali = Bamako'],
  ],
  ['What does <b> do?\tBold\nIs 1 < 2 > 0?\tYes', ['What does <b> do? = Bold', 'Is 1 < 2 > 0? = Yes']],
  [
    '#separator:Semicolon\n#html:true\n#deck column:1\n#tags column:4\nGas;<div>What is CO<sub>2</sub>?</div>;"A&nbsp;gas[sound:a.mp3]";x\nMaps;{{c1::Lima::city}} is in Peru;;y',
    ['What is CO₂? = A gas', '___ is in Peru = Lima'],
  ],
])('%j', async (text, questions) => expect(await read(text)).toEqual(questions));

test.each([' = ', ': ', ':', '/', '#', '___', ' @@ ', '|', ';', ' – '])(
  'cards with %j between their sides',
  async (by) => {
    const cards = [
      ['A bird that cannot fly', 'emu, for one'],
      ['A half-size brass instrument', 'cornet'],
      ['A tool for cutting hay', 'scythe, or sickle'],
    ];
    expect(await read(cards.map((card) => card.join(by)).join('\n'))).toEqual(cards.map((card) => card.join(' = ')));
  },
);

describe('GIFT', () => {
  const gift = async (source: string) => await readSource(`$CATEGORY: top/Science\n\n${source}\n\nOne? {=1 ~2}`);

  test.each([
    ['Ice floats.{T}', { answer: 'True', options: ['True', 'False'], category: 'Science' }],
    ['Note: 1 + 1 = ? {=two =2}', { text: 'Note: 1 + 1 = ?', answer: 'two', accepted: ['2'] }],
    ['Ice is {~hot =cold#Yes ~wet} to touch.', { text: 'Ice is _____ to touch.', answer: 'cold' }],
    [
      '::a: b::[html]<p>When\\: now?</p>{=12:30 ~1\\=2 ####Late}',
      { text: 'When: now?', options: ['12:30', '1=2'], note: 'Late' },
    ],
    ['Best? {~%100%a ~%50%b ~c}', { answer: 'a' }],
    ['Which? {~%50%a ~%50%b ~%-100%c}', { kind: 'several', rightOptions: ['a', 'b'] }],
    ['Year? {#1822:2}', { kind: 'number', answer: '1822', margin: 2 }],
    ['Pi? {#3.1..3.2}', { kind: 'number', answer: '3.15', margin: 0.05 }],
  ])('%s', async (source, question) =>
    expect(await gift(source)).toMatchObject({ questions: [question, {}], problems: [] }),
  );

  test.each([
    ['Discuss. {}', 'no answer'],
    ['Pair. {=a -> 1 =b -> 2}', 'matching'],
    ['Who? {=a ~b', 'not valid GIFT'],
  ])('%s is a problem', async (source, cause) => {
    expect(await gift(source)).toMatchObject({ questions: [{ answer: '1' }], problems: [problem(3, cause)] });
  });
});

test.each([
  'When the rain came, we went inside\nAfter a long wait, the bus arrived\nIf you can make it, bring a pen',
  'Dear all,\n\nThe quiz is on Tuesday, as usual. Can you come? Let me know, please.\n\nThanks for everything,\nSam',
  each('{n}. {q}'),
  each('{q}'),
  each('{n}. {q} (2 points)'),
  `${each('{q}')}\nAnswers\nPurl\n1,000`,
  '1. Heat the oven, then grease a tin.\n2. Mix the flour, sugar and eggs.\n3. Bake for an hour, or until brown.',
  'Which is bigger? Mars or Venus\nWhich is hotter? Mars or Venus',
  'What is half of 1/2?\nWhat is half of 1/4?\nWhat is half of 1/8?',
  'Ann: coming tonight?\nBob: yes\nBob: got pens?\nAnn: sure',
  '<b>Carbon dioxide</b><br>\n<b>Purl</b><br>\n<b>Ten</b><br>',
  '1. Who wrote Emma?\n2. Who painted it?\n\n1. Name a fish.\n2. Name a bird.',
  '1. Name a fish. Be exact.\n2. Name a small bird. Spelling counts.',
  'When it rains, we go inside and wait\nuntil the sun comes out, and then\nWhat we like best, of all the games\nis running round the field, twice',
  'host = example\nport = 80\nname = quiz',
  'Date: Tuesday\nPlace: The back room\nBring: pens, paper and a friend',
  '10:01 INFO server started on port 80\n10:02 WARN disk is nearly full, clean it',
  'milk - 2 pints\neggs - 12\nflour - 1 bag',
  'name,address,phone\nAnn,1 High Street North End,555 0100\nZed,2 Low Road South End,555 0101',
  '<html>\n<body>\n<p>Is it on? Yes, it is.</p>\n</body>\n</html>',
  'function f(a, b) {\n  return a ? b : 0;\n}\n\nconst x = { y: 1 };',
])('no question is made of %j', async (text) => {
  const { questions, problems } = await readSource(text);
  expect([brief({ questions, problems: [] }), problems.length > 0]).toEqual([[], true]);
});

test('a refusal says what was seen and what would work', async () => {
  expect(await read(each('{q}'))).toEqual([
    expect.stringMatching(/4 lines of text, starting "Which gas.*4 with a question mark.*Put "Answer: …"/),
  ]);
});
