import { Master, type Bus } from './master';
import { MusicLoop } from './music-loop';
import type { Effect, Track } from './score';

/** Seconds. The audio thread runs on while an effect is being scheduled, and a note in its past loses its attack. */
const EFFECT_DELAY = 0.03;

interface Mix {
  effects: boolean;
  music: boolean;
}

/** Plays any game's effects and music. Browsers keep it locked until the page has had a click or a key press. */
export class Soundboard {
  private readonly context = new AudioContext();
  private readonly master = new Master(this.context);
  private readonly listeners = new Set<() => void>();
  private mix: Mix = { effects: true, music: true };
  private track: Track | null = null;
  private closed = false;
  // A bus exists only while it may be heard, so nothing that was silenced can come back.
  private effects: Bus | null = null;
  private music: Bus | null = null;
  private loop: MusicLoop | null = null;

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

  setMusic(track: Track | null): void {
    this.track = track;
    this.reconcile();
  }

  setMix({ effects, music }: Mix): void {
    this.mix = { effects, music };
    this.reconcile();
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
    if (this.loop && (!this.music || this.loop.track !== this.track)) {
      this.loop.stop();
      this.loop = null;
    }
    if (this.music && this.track) this.loop ??= new MusicLoop(this.music.input, this.track);
  }

  private switchBus(name: keyof Mix, bus: Bus | null): Bus | null {
    if (this.unlocked && this.mix[name]) return bus ?? this.master.openBus(name);
    bus?.cut();
    return null;
  }
}
