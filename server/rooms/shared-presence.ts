import type { Attending } from '../broadcast/attendance';
import type { OpenRoom } from './rooms';
import type { Cluster, Company } from '../store/cluster';

const codeOf = ({ live }: OpenRoom) => live.room.code;

/** Swaps lists of connected screens with the other servers. */
export class SharedPresence {
  /** What each room last took in, so that its consoles are redrawn only for a change. */
  private readonly met = new WeakMap<OpenRoom, string>();

  constructor(private readonly cluster: Cluster) {}

  tell(rooms: OpenRoom[]): Promise<void> {
    return this.cluster.share(
      rooms.map((room) => ({ room: codeOf(room), json: JSON.stringify(room.screens.attendance.here) })),
    );
  }

  async hear(rooms: OpenRoom[]): Promise<void> {
    const byRoom = new Map<string, Company[]>();
    for (const row of await this.cluster.company(rooms.map(codeOf)))
      byRoom.set(row.room, [...(byRoom.get(row.room) ?? []), row]);
    for (const room of rooms) {
      const rows = (byRoom.get(codeOf(room)) ?? []).sort((a, b) => (a.server < b.server ? -1 : 1));
      const heard = rows.map(({ json }) => json).join();
      if (heard === (this.met.get(room) ?? '')) continue;
      this.met.set(room, heard);
      const lists = rows.map(({ json }) => JSON.parse(json) as Attending);
      const ahead = rows.filter(({ server }) => server < this.cluster.server).length;
      room.screens.meet(lists.slice(0, ahead), lists.slice(ahead));
    }
  }
}
