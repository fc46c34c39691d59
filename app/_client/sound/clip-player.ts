import type { Media } from '@/lib/questions/question';

const RETRY_AFTER = 2000;

/** Pauses at `end`, in seconds. `timeupdate` alone comes up to a quarter of a second late, which is a note of a tune. */
export function stopAt(element: HTMLMediaElement, end: number, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const check = () => {
    clearTimeout(timer);
    if (element.paused || signal.aborted) return;
    const left = end - element.currentTime;
    if (left <= 0) element.pause();
    else if (left < 1) timer = setTimeout(check, left * 1000);
  };
  for (const event of ['playing', 'timeupdate']) element.addEventListener(event, check, { signal });
}

/** Plays a clip once, from its start to its end. Its element waits out of sight until a scene shows it. */
export class ClipPlayer {
  readonly element: HTMLMediaElement;
  private readonly closing = new AbortController();
  private readonly start: number;
  private readonly end: number;
  private paused = true;

  constructor(tag: 'audio' | 'video', url: string, { start = 0, end = Infinity }: Pick<Media, 'start' | 'end'>) {
    [this.start, this.end] = [start, end];
    const element = (this.element = Object.assign(document.createElement(tag), {
      playsInline: true,
      muted: true,
      preload: 'auto',
      src: url,
    }));
    const { signal } = this.closing;
    let from = start;
    const begin = () => {
      element.currentTime = from;
      this.setPaused(this.paused);
    };
    // A video is fetched as it plays, so it carries on from where the Wi-Fi dropped it.
    const retry = () => {
      if (url.startsWith('blob:') || element.error?.code === MediaError.MEDIA_ERR_DECODE) return;
      from = element.currentTime || from;
      setTimeout(() => signal.aborted || element.load(), RETRY_AFTER);
    };
    element.addEventListener('loadedmetadata', begin, { signal });
    element.addEventListener('error', retry, { signal });
    stopAt(element, end, signal);
    this.showIn(null);
  }

  /** A browser pauses an element that is left outside the page. */
  showIn(box: HTMLElement | null): void {
    if (this.closing.signal.aborted) return;
    this.element.hidden = !box;
    (box ?? document.body).append(this.element);
  }

  setMuted(muted: boolean): void {
    this.element.muted = muted;
  }

  setPaused(paused: boolean): void {
    const { element } = this;
    this.paused = paused;
    if (paused) return element.pause();
    // A clip that this browser cannot play leaves the question to be read out.
    if (element.readyState > 0 && !element.ended && element.currentTime < this.end) element.play().catch(() => {});
  }

  /** Whether it then plays is for the room to say. */
  replay(): void {
    this.element.currentTime = this.start;
    this.setPaused(this.paused);
  }

  close(): void {
    this.closing.abort();
    this.element.remove();
    // This ends its download.
    this.element.removeAttribute('src');
    this.element.load();
  }
}
