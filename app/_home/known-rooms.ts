import type { DisplayView, OperatorView, RoomListing } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import { callApi } from '../_client/api';
import { kept, operatedRooms } from '../_client/kept';

export type KnownRoom = Omit<RoomListing, 'updatedAt'> & Partial<RoomListing>;

async function describe(code: string): Promise<KnownRoom[]> {
  const operatorKey = kept(`operator.${code}`) ?? '';
  const path = `/rooms/${encodeURIComponent(code)}`;
  const [mine, view] = await Promise.all([
    callApi<OperatorView>(path, { key: operatorKey }),
    callApi<DisplayView>(path),
  ]);
  if (mine instanceof Refusal || view instanceof Refusal) return [];
  return [{ code, operatorKey, people: view.players.length, game: view.game && view.title, rehearsal: mine.rehearsal }];
}

/** Without the host key, the rooms that can be resumed are those whose keys this browser holds. */
export async function knownRooms(): Promise<KnownRoom[]> {
  return (await Promise.all(operatedRooms().map(describe))).flat();
}
