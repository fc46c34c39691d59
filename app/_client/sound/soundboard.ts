import type { Volumes } from '@/lib/room/stage/state';
import { fadeAway, Master, type Bus } from './master';
import { MusicLoop, RecordingLoop } from './music-loop';
import type { Recording } from './recording';
import type { Effect, Track } from './score';
import { ticksOf, type Deadline } from './tension';

/** Seconds. The audio thread runs on while an effect is being scheduled, and a note in its past loses its attack. */
const EFFECT_DELAY = 0.03;

/** A running countdown, in seconds, with the sound of each of its last. */
interface Clock {
  left: number;
  length: number;
  tick: Effect;
}

/** Plays any game's effects and music. Browsers keep it locked until the page has had a click or a key press. */
export class Soundboard {
  private readonly context = new AudioContext();
  private readonly master = new Master(this.context);
  private readonly listeners = new Set<() => void>();
  private readonly clips = this.master.openBus('clips', 0);
  private mix: Volumes = { effects: 0, music: 0, clips: 0 };
  private track: Track | Recording | null = null;
  private deadline: Deadline | null = null;
  private ticks: GainNode | null = null;
  private closed = false;
  // These buses exist only while they may be heard, so nothing that was silenced can come back.
  private effects: Bus | null = null;
  private music: Bus | null = null;
  private loop: MusicLoop | RecordingLoop | null = null;

  constructor() {
    this.context.onstatechange = () => {
      this.reconcile();
      for (const listener of this.listeners) listener();
    };
  }

  get unlocked(): boolean {
    return !this.closed && this.context.state === 'running';
  }

  /** Call it from a gesture: without one, the browser leaves the promise pending. */
  async unlock(): Promise<void> {
    if (this.closed) return;
    try {
      await this.context.resume();
    } catch (error) {
      // Closing rejects a pending resume, which is no fault.
      if (!this.closed) throw error;
    }
    this.reconcile();
  }

  onUnlockChange(listener: () => void): void {
    this.listeners.add(listener);
  }

  /** Dropped while locked or off: played late, it would belong to a moment that has passed. */
  play(effect: Effect): void {
    this.reconcile();
    if (this.effects) effect(this.effects.input, this.context.currentTime + EFFECT_DELAY);
  }

  /** Sends a clip through the limiter with everything else. Returns the function that unplugs it. */
  plugIn(mediaElement: HTMLMediaElement): () => void {
    const source = new MediaElementAudioSourceNode(this.context, { mediaElement });
    source.connect(this.clips.input);
    return () => source.disconnect();
  }

  setMusic(track: Track | Recording | null): void {
    this.track = track;
    this.reconcile();
  }

  /** Set it again after unlocking, or turning effects on: the audio clock stands still while it is locked. */
  setClock(clock: Clock | null): void {
    const now = this.context.currentTime;
    this.deadline = clock && { at: now + clock.left, length: clock.length };
    this.loop?.setDeadline(this.deadline);
    if (this.ticks) fadeAway(this.ticks, 0.02);
    this.ticks = null;
    if (!clock || !this.deadline || !this.effects) return;
    this.ticks = new GainNode(this.context);
    this.ticks.connect(this.effects.input);
    for (const at of ticksOf(this.deadline, now + EFFECT_DELAY)) clock.tick(this.ticks, at);
  }

  setMix(mix: Volumes): void {
    this.mix = mix;
    this.reconcile();
    for (const name of ['effects', 'music', 'clips'] as const) this[name]?.setVolume(mix[name]);
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.listeners.clear();
    this.reconcile();
    void this.context.close();
  }

  /** Brings what is sounding into line with the lock, the mix and the chosen track. */
  private reconcile(): void {
    this.effects = this.switchBus('effects', this.effects);
    this.music = this.switchBus('music', this.music);
    const { music, track } = this;
    if (this.loop && (!music || this.loop.track !== track)) {
      this.loop.stop();
      this.loop = null;
    }
    if (this.loop || !music || !track) return;
    this.loop = 'buffer' in track ? new RecordingLoop(music.input, track) : new MusicLoop(music.input, track);
    this.loop.setDeadline(this.deadline);
  }

  private switchBus(name: 'effects' | 'music', bus: Bus | null): Bus | null {
    if (this.unlocked && this.mix[name] > 0) return bus ?? this.master.openBus(name, this.mix[name]);
    bus?.cut();
    return null;
  }
}
