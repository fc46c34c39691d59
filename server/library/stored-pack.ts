import { msg } from '@/lib/language/words';
import type { Instant } from '@/lib/timing/time';
import { questionKey, type Question } from '@/lib/questions/question';
import { slicesOf } from '@/lib/slices';
import { Explained } from '../faults';
import type { Archive, Entry } from '../store/store';
import { readPiece, writePieces } from './pieces';

// How a pack is laid out in a store: an entry, and its questions in pieces, so that an edit rewrites only one.

export const PACK = 'pack';

const FORMAT = 1;
export const QUESTIONS_A_PIECE = 500;

export interface Piece {
  id: string;
  questions: Question[];
}

export interface StoredPack {
  id: string;
  name: string;
  /** Goes up with each change to its questions. */
  revision: number;
  createdAt: Instant;
  pieces: Piece[];
}

type Written = Omit<StoredPack, 'id' | 'pieces'> & { format: number; pieces: string[] };

/** Working out the keys here spreads a cost that the first lobby to see them would bear at once. */
function pieceOf(id: string, questions: Question[]): Piece {
  questions.forEach(questionKey);
  return { id, questions };
}

export function writeQuestions(archive: Archive, questions: readonly Question[]): Promise<Piece[]> {
  const slices = [...slicesOf([...questions], QUESTIONS_A_PIECE)];
  function* parts() {
    for (const slice of slices) {
      slice.forEach(questionKey);
      yield Buffer.from(JSON.stringify(slice));
    }
  }
  return writePieces(archive, parts(), 0, (ids) => ids.map((id, nth) => ({ id, questions: slices[nth] ?? [] })));
}

/** How many of these pieces, from the first, hold just what `questions` begin with. */
function unchanged(pieces: Question[][], questions: readonly Question[]): { pieces: number; questions: number } {
  const same = { pieces: 0, questions: 0 };
  for (const piece of pieces) {
    if (!piece.every((question, at) => question === questions[same.questions + at])) break;
    same.pieces++;
    same.questions += piece.length;
  }
  return same;
}

/** Writes only the pieces that differ. The last always takes what is added after it, so that pieces stay few. */
export async function rewriteQuestions(
  archive: Archive,
  pieces: Piece[],
  questions: readonly Question[],
): Promise<Piece[]> {
  const lists = pieces.map((piece) => piece.questions);
  const head = unchanged(lists.slice(0, -1), questions);
  const rest = questions.slice(head.questions);
  const tail = unchanged(
    lists
      .slice(head.pieces + 1)
      .map((list) => list.toReversed())
      .reverse(),
    rest.toReversed(),
  );
  const middle = await writeQuestions(archive, rest.slice(0, rest.length - tail.questions));
  return [...pieces.slice(0, head.pieces), ...middle, ...pieces.slice(pieces.length - tail.pieces)];
}

export function entryOf({ id, name, revision, createdAt, pieces }: StoredPack): Entry {
  const written: Written = { format: FORMAT, name, revision, createdAt, pieces: pieces.map((piece) => piece.id) };
  return { kind: PACK, id, json: JSON.stringify(written) };
}

export async function readPack(archive: Archive, { id, json }: Entry): Promise<StoredPack> {
  const { format, name, revision, createdAt, pieces: ids } = JSON.parse(json) as Written;
  if (format > FORMAT)
    throw new Explained(msg('The pack “{name}” was saved by a newer Showcaller. Upgrade to open it.', { name }));
  const pieces: Piece[] = [];
  for (const piece of ids)
    pieces.push(pieceOf(piece, JSON.parse(new TextDecoder().decode(await readPiece(archive, piece))) as Question[]));
  return { id, name, revision, createdAt, pieces };
}
