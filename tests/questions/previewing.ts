import { csvSheet } from '@/lib/questions/import/1-formats/csv';
import { readSheets } from '@/lib/questions/import/preview';
import { previewOf, sheetsOf } from '@/server/library/import/read';

export const previewSource = async (source, corrections?) => previewOf(await sheetsOf(source), corrections);

export const readCsv = (text: string) => readSheets([csvSheet(text)]);
