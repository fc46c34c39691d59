import chardet from 'chardet';
import iconv from 'iconv-lite';

export const decodeText = (bytes: Buffer): string => iconv.decode(bytes, chardet.detect(bytes) ?? 'utf-8');
