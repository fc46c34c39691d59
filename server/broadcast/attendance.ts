import type { LinkQuality } from '@/lib/timing/link';
import type { Presence } from '@/lib/protocol';
import { CONSOLES } from '@/lib/engine/reach';
import type { Room } from '@/lib/room/room';
import { holdersOf } from '@/lib/room/people/roster';
import { listSpeakers, type SpeakerRoll } from '@/lib/room/stage/speakers';
import { Links } from './links';
import type { Speakers } from './speakers';
import type { Viewer } from './viewer';
import type { Say } from '@/lib/language/translator';

/** The screens that one server has in a room, as it tells the others. */
export interface Attending {
  links: [sender: string, LinkQuality | null][];
  displays: number;
  tablets: number;
  speakers: SpeakerRoll;
}

export const senderOf = (viewer: Viewer): string =>
  viewer.role === 'player' ? viewer.phone : viewer.role === 'display' ? viewer.role : CONSOLES;

/** Who is connected to a room, here and through other servers. None of it is saved. */
export class Attendance {
  readonly links = new Links();
  readonly viewers = new Map<string, Viewer>();
  private readonly roles: Record<Viewer['role'], Set<string>> = {
    operator: new Set(),
    display: new Set(),
    quizmaster: new Set(),
    player: new Set(),
  };
  private elsewhere: Attending[] = [];

  constructor(private readonly speakers: Speakers) {}

  add(screen: string, viewer: Viewer): void {
    this.viewers.set(screen, viewer);
    this.roles[viewer.role].add(screen);
    this.links.add(senderOf(viewer), screen);
  }

  remove(screen: string): void {
    const viewer = this.viewers.get(screen);
    if (!viewer) return;
    this.viewers.delete(screen);
    this.roles[viewer.role].delete(screen);
    this.links.remove(senderOf(viewer), screen);
    this.speakers.remove(screen);
  }

  withRole(role: Viewer['role']): string[] {
    return [...this.roles[role]];
  }

  get here(): Attending {
    return {
      links: this.links.here,
      displays: this.roles.display.size - this.speakers.overlays,
      tablets: this.roles.quizmaster.size,
      speakers: this.speakers.roll,
    };
  }

  /** Every server has to list them all in one order, so that all pick the same speaker. `before` come ahead of this one. */
  meet(before: Attending[], after: Attending[]): void {
    this.elsewhere = [...before, ...after];
    this.links.elsewhere = new Map(this.elsewhere.flatMap(({ links }) => links));
    this.speakers.elsewhere = [before.map(({ speakers }) => speakers), after.map(({ speakers }) => speakers)];
  }

  presence(room: Room, say: Say): Presence {
    const all = [...this.elsewhere, this.here];
    const holders = holdersOf(room);
    const players: Map<string, LinkQuality | null> = new Map();
    for (const { links } of all) {
      for (const [sender, quality] of links) {
        const holder = holders.get(sender);
        if (holder) players.set(holder.id, quality);
      }
    }
    return {
      players,
      displays: all.reduce((sum, { displays }) => sum + displays, 0),
      tablets: all.reduce((sum, { tablets }) => sum + tablets, 0),
      speakers: listSpeakers(this.speakers.everywhere, room.staging.speaker, say),
    };
  }
}
