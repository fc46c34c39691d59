/** What spreadsheets save text in. Left to choose among all that it knows, the detector names some that iconv lacks. */
const includeEncodings = [
  ...['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'mac-roman', 'cp874', 'cp932', 'cp949', 'gb18030', 'big5hkscs'],
  ...['cp1250', 'cp1251', 'cp1252', 'cp1253', 'cp1254', 'cp1255', 'cp1256', 'cp1257'],
];

/** The detector's tables are large, and a server that reads no file of the host's never needs them. */
export async function decodeText(bytes: Buffer): Promise<string> {
  const [{ default: iconv }, { chardet }] = await Promise.all([import('iconv-lite'), import('jschardet')]);
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: Number.MAX_SAFE_INTEGER });
  return iconv.decode(bytes, encoding ?? 'utf-8');
}
