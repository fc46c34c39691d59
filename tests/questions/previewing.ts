import { previewOf, sheetsOf } from '@/server/library/import/read';

export const previewSource = async (source, corrections?) => previewOf(await sheetsOf(source), corrections);
