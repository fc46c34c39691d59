import type { Instant } from '@/lib/timing/time';
import { questionKey, type Question } from '@/lib/questions/question';
import { slicesOf } from '@/lib/slices';
import { tooNew } from '../store/format';
import type { Archive, Entry } from '../store/store';
import { readPiece, writePiece } from './pieces';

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

export async function writeQuestions(archive: Archive, questions: readonly Question[]): Promise<Piece[]> {
  const pieces: Piece[] = [];
  for (const slice of slicesOf([...questions], QUESTIONS_A_PIECE))
    pieces.push(pieceOf(await writePiece(archive, Buffer.from(JSON.stringify(slice))), slice));
  return pieces;
}

export function entryOf({ id, name, revision, createdAt, pieces }: StoredPack): Entry {
  const written: Written = { format: FORMAT, name, revision, createdAt, pieces: pieces.map((piece) => piece.id) };
  return { kind: PACK, id, json: JSON.stringify(written) };
}

export async function readPack(archive: Archive, { id, json }: Entry): Promise<StoredPack> {
  const { format, name, revision, createdAt, pieces: ids } = JSON.parse(json) as Written;
  if (format > FORMAT) throw tooNew(`The pack “${name}”`);
  const pieces: Piece[] = [];
  for (const piece of ids)
    pieces.push(pieceOf(piece, JSON.parse(new TextDecoder().decode(await readPiece(archive, piece))) as Question[]));
  return { id, name, revision, createdAt, pieces };
}
