import { fadeAway } from './master';
import type { Track } from './score';

/** Seconds. A hidden tab's timers fire only once a second, and this outlasts a missed one. */
const LOOK_AHEAD = 2.5;
const FIRST_BAR_DELAY = 0.05;
const FADE_IN = 0.15;
const FADE_OUT = 0.6;
const TOP_UP_MS = 250;

/** Plays one track from its first bar until stopped. The audio clock keeps time; the timer only tops up. */
export class MusicLoop {
  private readonly fader: GainNode;
  private readonly start: number;
  private readonly timer: ReturnType<typeof setInterval>;
  private nextBar = 0;

  constructor(
    out: AudioNode,
    readonly track: Track,
  ) {
    const now = out.context.currentTime;
    this.start = now + FIRST_BAR_DELAY;
    this.fader = new GainNode(out.context, { gain: 0 });
    this.fader.gain.setTargetAtTime(1, now, FADE_IN / 5);
    this.fader.connect(out);
    this.topUp(now);
    this.timer = setInterval(() => this.topUp(out.context.currentTime), TOP_UP_MS);
  }

  stop(): void {
    clearInterval(this.timer);
    fadeAway(this.fader, FADE_OUT);
  }

  private topUp(now: number): void {
    const { barLength } = this.track;
    // Bars missed in a stall are skipped: scheduled in the past, their notes would all sound at once.
    this.nextBar = Math.max(this.nextBar, Math.ceil((now - this.start) / barLength));
    while (this.start + this.nextBar * barLength < now + LOOK_AHEAD) {
      const bar = this.nextBar++;
      this.track.playBar(this.fader, this.start + bar * barLength, bar);
    }
  }
}
