import type { DisplayView, OperatorView, RoomListing } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import { callApi } from '../_client/api';
import { keep, kept, operatedRooms } from '../_client/kept';

export type KnownRoom = Omit<RoomListing, 'updatedAt'> & Partial<RoomListing>;

async function describe(code: string): Promise<KnownRoom[]> {
  const operatorKey = kept(`operator.${code}`) ?? '';
  const path = `/rooms/${encodeURIComponent(code)}`;
  const [mine, view] = await Promise.all([
    callApi<OperatorView>(path, { key: operatorKey }),
    callApi<DisplayView>(path),
  ]);
  // Asking after a deleted room at every visit would count as guessing codes.
  if (mine instanceof Refusal && mine.code === 'unknown-room') keep(`operator.${code}`, '');
  if (mine instanceof Refusal || view instanceof Refusal) return [];
  const { players, game, title, brand } = view;
  const seen = { people: players.length, game: game && title, title: brand.title, finished: game?.finished ?? false };
  return [{ code, operatorKey, rehearsal: mine.rehearsal, playedAt: null, winners: [], ...seen }];
}

/** Without the host key, the rooms that can be resumed are those whose keys this browser holds. */
export async function knownRooms(): Promise<KnownRoom[]> {
  return (await Promise.all(operatedRooms().map(describe))).flat();
}
