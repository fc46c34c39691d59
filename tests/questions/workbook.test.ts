import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { previewSource, readSource } from './previewing';
import { answersOf, fixture, problem, workbook } from './support';

const HEADER = ['Question', 'Answer'];
const sample = fixture('header-in-row-8.xlsx');

test.each([
  [{ t: 'n', v: 0.5, z: '0%' }, '50%'],
  [{ t: 'n', v: 1500, z: '"£"#,##0.00' }, '£1,500.00'],
  [{ t: 'n', v: 7, z: '000' }, '007'],
  [{ t: 'n', v: 0.75, z: '# ?/?' }, '3/4'],
  [{ t: 'n', v: 25404, z: 'm/d/yy' }, '20 July 1969'],
  [{ t: 'n', v: 0.1 + 0.2 }, '0.3'],
  [{ t: 'n', v: 123456789012345 }, '123456789012345'],
  [{ t: 'n', v: 4, f: '2+2' }, '4'],
  [true, 'TRUE'],
  ['Fish & <chips>', 'Fish & <chips>'],
])('the cell %j reads as Excel shows it', async (cell, answer) => {
  expect(answersOf(await previewSource(workbook({ Quiz: [HEADER, ['What?', cell]] })))).toEqual([answer]);
});

test('an error cell is a problem', async () => {
  const { problems } = await readSource(workbook({ Quiz: [HEADER, ['What?', { t: 'e', v: 0x2a }]] }));
  expect(problems).toEqual([problem(2, '#N/A')]);
});

test('instructions and hidden sheets are passed over', async () => {
  const book = workbook({ Help: [['Read this']], '.Old': [HEADER, ['Old?', 'x']], Quiz: [HEADER, ['New?', 'y']] });
  const preview = await previewSource(book);
  expect([preview.sheets, preview.table.sheet, answersOf(preview)]).toEqual([['Help', 'Quiz'], 1, ['y']]);
});

test('a sheet that was passed over is mentioned', async () => {
  const book = workbook({ Quiz: [HEADER, ['New?', 'y']], Anagrams: [['SIRAP', 'Paris']], Blank: [] });
  const problems = [problem(null, 'Sheet "Anagrams" was passed over')];
  expect([(await previewSource(book)).problems, (await readSource(book)).problems]).toEqual([problems, problems]);
});

test('of several sheets of questions, a preview offers all or one, and a reading takes all', async () => {
  const One = [
    [...HEADER, 'Category'],
    ['First?', 'x', 'Own'],
  ];
  const book = workbook({ One, Two: [HEADER, ['Second?', 'y'], ['Third?']] });
  const { choices } = (await previewSource(book)).query;
  expect(choices.map(({ label }) => label)).toEqual(['All the sheets', 'One', 'Two']);
  expect(answersOf(await previewSource(book, choices[2].corrections))).toEqual(['y']);

  const { questions, problems } = await previewSource(book, choices[0].corrections);
  expect(questions).toMatchObject([
    { sheet: 'One', row: 2, question: { category: 'Own' } },
    { sheet: 'Two', row: 2, question: { category: 'Two' } },
  ]);
  const missing = problem(3, 'Sheet "Two": The answer is missing');
  expect(problems).toMatchObject([{ ...missing, sheet: 'Two', text: 'Third?' }]);
  expect(await readSource(book)).toEqual({ questions: questions.map(({ question }) => question), problems: [missing] });
});

test.each([
  ['10', 'superscript', '2', '10²'],
  ['CO', 'subscript', '2', 'CO₂'],
  ['1', 'superscript', 'st', '1st'],
  ['2', 'superscript', 'x', '2^(x)'],
])('%s with the %s %s', async (base, kind, raised, answer) => {
  const parts = unzipSync(workbook({ Quiz: [HEADER, ['What?', 'RICH']] }));
  const runs = `<r><t>${base}</t></r><r><rPr><vertAlign val="${kind}"/></rPr><t>${raised}</t></r>`;
  const name = 'xl/worksheets/sheet1.xml';
  const xml = Buffer.from(parts[name]).toString().replace('t="str"><v>RICH</v>', `t="inlineStr"><is>${runs}</is>`);
  expect(answersOf(await previewSource(zipSync({ ...parts, [name]: Buffer.from(xml) })))).toEqual([answer]);
});

const swollen = () => Buffer.from(zipSync({ ...unzipSync(sample), 'xl/big.xml': new Uint8Array(21 * 2 ** 20) }));

/** Both headers of the large part say that it holds ten bytes. */
function understated() {
  const zip = swollen();
  zip.writeUInt32LE(10, zip.indexOf('xl/big.xml') - 8);
  zip.writeUInt32LE(10, zip.lastIndexOf('xl/big.xml') - 22);
  return zip;
}

const numbered = (length) => Array.from({ length }, (_, n) => [`${n}?`, 'x']);

test.each([
  ['too large unpacked', swollen, '20 MB once unpacked'],
  ['too large, whatever it claims', understated, '20 MB once unpacked'],
  ['with too many questions in all', () => workbook({ A: numbered(25_000), B: numbered(25_001) }), '50,000'],
  ['with far too many', () => workbook({ A: numbered(51_000) }), '50,000'],
  ['cut short', () => sample.subarray(0, 3000), 'damaged'],
  ['that is a picture', () => Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'not read'],
  ['of another kind', () => zipSync({ 'word/document.xml': new Uint8Array(1) }), 'not read'],
])('a workbook %s is refused', async (_, make, cause) => {
  expect(await readSource(make())).toEqual({ questions: [], problems: [problem(null, cause)] });
});
