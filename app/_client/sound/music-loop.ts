import { fadeAway } from './master';
import type { Recording } from './recording';
import type { Track } from './score';
import { follow, tensionAt, tighten, type Deadline } from './tension';
import { voicing } from './voicing';

/** Seconds. A hidden tab's timers fire only once a second, and this outlasts a missed one. */
const LOOK_AHEAD = 2.5;
const FIRST_BAR_DELAY = 0.05;
const FADE_IN = 0.15;
const FADE_OUT = 0.6;
const TOP_UP_MS = 250;

/** How much louder music is as time runs out, and how much faster a host's file plays. */
const SWELL = 1.3;
const HURRY = 1.12;

/** What the two kinds of music share: they fade in and out, and swell with the clock. */
abstract class Loop {
  protected readonly swell: GainNode;
  private readonly fader: GainNode;

  constructor(out: AudioNode) {
    this.fader = new GainNode(out.context, { gain: 0 });
    this.fader.gain.setTargetAtTime(1, out.context.currentTime, FADE_IN / 5);
    this.swell = new GainNode(out.context);
    this.swell.connect(this.fader).connect(out);
  }

  protected get now(): number {
    return this.swell.context.currentTime;
  }

  setDeadline(deadline: Deadline | null): void {
    follow(this.swell.gain, deadline, this.now, SWELL);
  }

  stop(): void {
    fadeAway(this.fader, FADE_OUT);
  }
}

/** Plays one track from its first bar until stopped. The audio clock keeps time; the timer only tops up. */
export class MusicLoop extends Loop {
  private readonly start = this.now + FIRST_BAR_DELAY;
  private readonly timer = setInterval(() => this.topUp(), TOP_UP_MS);
  private readonly voiced: AudioNode;
  private nextBar = 0;
  private drums: { out: GainNode; deadline: Deadline; nextStep: number } | null = null;

  constructor(
    out: AudioNode,
    readonly track: Track,
  ) {
    super(out);
    this.voiced = voicing(this.swell, track);
    this.topUp();
  }

  override setDeadline(deadline: Deadline | null): void {
    super.setDeadline(deadline);
    // The drums have a fader of their own, so that a stopped clock takes back what was scheduled ahead.
    if (this.drums) fadeAway(this.drums.out, 0.05);
    this.drums = deadline && { out: new GainNode(this.swell.context), deadline, nextStep: 0 };
    this.drums?.out.connect(this.swell);
    this.topUp();
  }

  override stop(): void {
    clearInterval(this.timer);
    super.stop();
  }

  private topUp(): void {
    const { track, drums } = this;
    this.nextBar = this.schedule(this.nextBar, track.barLength, (at, bar) => track.playBar(this.voiced, at, bar));
    if (!drums) return;
    drums.nextStep = this.schedule(drums.nextStep, track.barLength / 16, (at, step) =>
      tighten(drums.out, at, step, tensionAt(drums.deadline, at)),
    );
  }

  /** Gives the number of the first beat that is still to be scheduled. */
  private schedule(from: number, length: number, play: (at: number, beat: number) => void): number {
    const { now, start } = this;
    // Beats missed in a stall are skipped: scheduled in the past, their notes would all sound at once.
    let beat = Math.max(from, Math.ceil((now - start) / length));
    for (; start + beat * length < now + LOOK_AHEAD; beat++) play(start + beat * length, beat);
    return beat;
  }
}

/** Loops a host's file. Drums would clash with a beat that is not known, so it hurries instead. */
export class RecordingLoop extends Loop {
  private readonly source: AudioBufferSourceNode;

  constructor(
    out: AudioNode,
    readonly track: Recording,
  ) {
    super(out);
    this.source = new AudioBufferSourceNode(out.context, { buffer: track.buffer, loop: true });
    this.source.connect(new GainNode(out.context, { gain: track.gain })).connect(this.swell);
    this.source.start();
  }

  override setDeadline(deadline: Deadline | null): void {
    super.setDeadline(deadline);
    follow(this.source.playbackRate, deadline, this.now, HURRY);
  }

  override stop(): void {
    this.source.stop(this.now + 2 * FADE_OUT);
    super.stop();
  }
}
