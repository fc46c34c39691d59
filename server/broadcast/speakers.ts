import { z } from 'zod';
import type { Update } from '@/lib/protocol';
import {
  NO_SPEAKERS,
  soundingScreen,
  withoutSpeaker,
  withSpeaker,
  type SpeakerReport,
  type SpeakerRoll,
} from '@/lib/room/stage/speakers';

const reportSchema: z.ZodType<SpeakerReport> = z.object({
  id: z.string().min(1).max(100),
  kind: z.enum(['display', 'overlay', 'console']),
  unlocked: z.boolean(),
  unplayable: z.array(z.string().max(32)).max(100),
});

/** The screens of one room that could play its sound. It tells exactly one of them to. */
export class Speakers {
  roll = NO_SPEAKERS;
  /** Other servers' rolls: those that come before this one's, and those after. */
  elsewhere: [SpeakerRoll[], SpeakerRoll[]] = [[], []];
  private sounding: string | null = null;

  constructor(private readonly send: (screens: string[], update: Update) => void) {}

  get everywhere(): SpeakerRoll {
    const rolls = [...this.elsewhere[0], this.roll, ...this.elsewhere[1]];
    const known = new Map(rolls.flatMap((roll) => roll.known.map((one) => [one.id, one])));
    return { connected: rolls.flatMap(({ connected }) => connected), known: [...known.values()] };
  }

  /** They connect as displays, but the room is not looking at them. */
  get overlays(): number {
    return this.roll.connected.filter(({ kind }) => kind === 'overlay').length;
  }

  /** False when it is not a report that a screen of this role could make. */
  report(screen: string, role: string | undefined, sent: unknown): boolean {
    const { data } = reportSchema.safeParse(sent);
    if (!data || role !== (data.kind === 'console' ? 'operator' : 'display')) return false;
    this.roll = withSpeaker(this.roll, screen, data);
    return true;
  }

  remove(screen: string): void {
    this.roll = withoutSpeaker(this.roll, screen);
  }

  /** The one that stops is told first. */
  appoint(chosen: string | null): void {
    const next = soundingScreen(this.everywhere, chosen);
    if (next === this.sounding) return;
    if (this.sounding) this.send([this.sounding], { sounding: false });
    if (next) this.send([next], { sounding: true });
    this.sounding = next;
  }
}
