import { previewOf, sheetsOf } from '@/server/import/read';

export const previewSource = async (source, corrections?) => previewOf(await sheetsOf(source), corrections);
