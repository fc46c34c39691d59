import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What spreadsheets save text in. Left to choose among all that it knows, the detector names some that iconv lacks. */
const includeEncodings = [
  ...['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'mac-roman', 'cp874', 'cp932', 'cp949', 'gb18030', 'big5hkscs'],
  ...['cp1250', 'cp1251', 'cp1252', 'cp1253', 'cp1254', 'cp1255', 'cp1256', 'cp1257'],
];

export const decodeText = (bytes: Buffer): string =>
  iconv.decode(
    bytes,
    chardet.detect(bytes, { includeEncodings, maxBytes: Number.MAX_SAFE_INTEGER }).encoding ?? 'utf-8',
  );
