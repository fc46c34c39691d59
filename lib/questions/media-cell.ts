import type { Media } from './question';
import { mediaSchema } from './schema';

// A spreadsheet's Media cell: `picture:ID`, or a clip with its start and end as a URL would give them, `video:ID#t=5,12.5`.

export function writeMediaCell({ kind, id, start, end }: Media): string {
  const points = `${start ?? ''}${end === undefined ? '' : `,${end}`}`;
  return `${kind}:${id}${points && `#t=${points}`}`;
}

/** Undefined for any other text. */
export function readMediaCell(cell: string): Media | undefined {
  const [, kind, id, start, end] = /^(\w+):([^#]+)(?:#t=([\d.]+)?(?:,([\d.]+))?)?$/.exec(cell) ?? [];
  if (!kind) return undefined;
  return mediaSchema.safeParse({ kind, id, ...(start && { start: Number(start) }), ...(end && { end: Number(end) }) })
    .data;
}
