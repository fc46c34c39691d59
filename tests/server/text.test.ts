import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from '@/server/library/import/text';

const english = (rows: number) => 'What is the capital of the country in the north?,The city\r\n'.repeat(rows);

const LAST_ROWS = ['Who sang Halo?,Beyoncé', 'Rent on Mayfair?,£400', 'What’s red?,Mars', 'Boils at?,100°C'];

test.each(LAST_ROWS)('one accent after any amount of English survives: %s', async (last) => {
  const texts = [1, 40, 5000].map((rows) => english(rows) + last);
  for (const [encoding, addBOM] of [
    ['utf8', false],
    ['utf8', true],
    ['utf16le', true],
    ['utf16be', true],
    ['cp1252', false],
  ] as const) {
    const read = await Promise.all(texts.map((text) => decodeText(iconv.encode(text, encoding, { addBOM }))));
    expect(read.map((text) => text.slice(-last.length))).toEqual(texts.map(() => last));
  }
});

test.each([
  ['cp1250', 'Jaka jest najdłuższa rzeka w Polsce?;Wisła\nKtóre miasto słynie z włókiennictwa?;Łódź'],
  ['cp1251', 'Какой город является столицей России?;Москва'],
  ['cp1253', 'Ποια είναι η πρωτεύουσα της Ελλάδας;,Αθήνα'],
  ['cp1254', 'Türkiye’nin en yüksek dağı hangisidir?;Ağrı Dağı\nBaşkenti hangi şehirdir?;Ankara'],
  ['cp1255', 'מהי העיר הגדולה ביותר בצרפת?,פריז'],
  ['cp1256', 'ما هي عاصمة مصر وأكبر مدينة فيها؟,القاهرة'],
  ['cp1257', 'Kokia yra ilgiausia Lietuvos upė?;Nemunas\nKuris miestas yra didžiausias šalyje prie jūros?;Klaipėda'],
  ['cp874', 'เมืองหลวงของประเทศไทยคือเมืองอะไร,กรุงเทพมหานคร'],
  ['cp932', '日本の首都はどこですか？,東京'],
  ['cp949', '대한민국의 수도는 어디입니까?,서울'],
  ['gb18030', '中国的首都是哪个城市？,北京'],
  ['big5', '臺灣最高的山是哪一座？,玉山\n一個星期有幾天？,七天'],
  ['macintosh', 'Who sang Halo?,Beyoncé\rWhat’s the rent on Mayfair?,£400'],
  ['utf8', ''],
])('a short file in %s reads as it was written', async (encoding, text) => {
  expect(await decodeText(iconv.encode(text, encoding))).toBe(text);
});
