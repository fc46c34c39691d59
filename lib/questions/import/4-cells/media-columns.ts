import { readMediaCell } from '../../media-cell';
import { kindOfFile } from '../../media-files';
import { nameOf } from '../2-tables/headings';
import type { Role } from '../corrections';
import { most, SAMPLE_ROWS, tidy } from '../rows';
import type { Candidate, Table } from '../table';

const HEADING =
  /^(question)?(pic(ture)?|image[mn]?|img|[pf]h?oto|bild|immagine|audio|sound|music|clip|video|media|file)s?(file)?(name|link|url|path)?$/;

const NONE = /^(no(ne)?|n\/?a|false|0|\W*)$/i;

const LONGEST_NAME = 500;

/** For a picture round that gives only its pictures and their answers. */
// eslint-disable-next-line showcaller/prose -- it becomes part of the file’s questions, which are not translated
const ASKED = { picture: 'What is this?', sound: 'What is this you hear?', video: 'What is this?' };

/**
 * A column that nothing else has claimed holds media if its heading says so, or if its cells are such files' names.
 * Those names stand in for the questions of a table that has none.
 */
export function withMediaRoles({ header, roles, rows }: Table): Role[] {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const cellsAt = (at: number) => sample.map((row) => tidy(row.cells[at])).filter((cell) => !NONE.test(cell));
  const namesFiles = (at: number) => most(cellsAt(at), (cell) => kindOfFile(cell) !== undefined);
  const isHeaded = (at: number) => HEADING.test(nameOf(header?.cells[at] ?? '')) && cellsAt(at).length > 0;
  const found = roles.map((role, at) => (role === 'ignore' && (isHeaded(at) || namesFiles(at)) ? 'media' : role));
  const alone = roles.includes('question') ? -1 : found.findIndex((role, at) => role === 'media' && namesFiles(at));
  return alone < 0 ? found : found.with(alone, 'question');
}

/** `cells` are those of the media columns. Each holds an id, as an export writes it, or a file's name. `literal` is for our own export. */
export function mediaFieldsOf(
  text: string,
  cells: string[],
  literal: boolean,
): Pick<Candidate, 'text' | 'media' | 'files'> {
  const media = cells.map(readMediaCell).find(Boolean);
  // A question can end in a file's name too, but is longer, or asks.
  const named = !literal && /^[^?]{1,200}$/.test(text) && text.split(' ').length < 6 && kindOfFile(text);
  const files = [...(named ? [text] : []), ...cells].filter((cell) => !NONE.test(cell) && cell.length <= LONGEST_NAME);
  const [first] = files;
  if (media || !first) return { text, media };
  return { text: named || !text ? ASKED[kindOfFile(first) ?? 'picture'] : text, files };
}
