import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkFile } from '@/server/library/import/check-file';
import { expected, fixture, fixturePath, plain, problem } from './support';
import { readSource } from './previewing';

test('`showcaller questions FILE --json` prints questions and problems, and exits 1 for a problem', () => {
  const args = ['--import', 'tsx', 'server/main.ts', 'questions', fixturePath('two-bad-rows.csv'), '--json'];
  const { stdout, status } = spawnSync(process.execPath, args, { cwd: join(import.meta.dirname, '../..') });
  const { questions, ...rest } = JSON.parse(stdout.toString());
  expect([plain(questions), rest, status]).toEqual([
    expected,
    { problems: [problem(6, 'Mercury'), problem(7, 'missing')] },
    1,
  ]);
});

test('its JSON holds text, answer and options alone, and can be imported', async () => {
  const { output, exitCode } = await checkFile({ file: fixturePath('open-trivia.json'), json: true });
  const { questions } = await readSource(fixture('open-trivia.json'));
  const printed = {
    questions: questions.map(({ text, answer, options }) => ({ text, answer, options })),
    problems: [],
  };
  expect([JSON.parse(output), await readSource(output), exitCode]).toEqual([printed, printed, 0]);
});

test.each([
  [
    'native-letter.csv',
    /^1\. Which planet is the largest\?\n +A {2}Mars\n +✓ B {2}Jupiter\n[^]*4 questions, 0 problems\.$/,
    0,
  ],
  ['two-bad-rows.csv', /two-bad-rows.csv, row 7: The answer is missing\.\n\n4 questions, 2 problems\.$/, 1],
  ['gone.csv', /^gone.csv: The file cannot be read: no such file/, 1],
])('without --json it describes %s', async (name, output, exitCode) => {
  expect(await checkFile({ file: fixturePath(name), json: false })).toEqual({
    output: expect.stringMatching(output),
    exitCode,
  });
});
