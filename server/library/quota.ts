import { msg } from '@/lib/language/words';
import { Refusal } from '@/lib/refusal';

/** In MB. */
export const USUAL_QUOTA = 2000;

const MB = 2 ** 20;

/** Keeps uploads within so many MB in all, counting those that are still being written. */
export class Quota {
  private arriving = 0;

  constructor(
    private readonly megabytes: number,
    private readonly storedBytes: () => Promise<number>,
  ) {}

  async spend<T>(bytes: number, write: () => Promise<T>): Promise<T | Refusal> {
    // Noted before the store is asked, so that one which finishes meanwhile is not missed.
    const claimed = (this.arriving += bytes);
    try {
      if (claimed + (await this.storedBytes()) <= this.megabytes * MB) return await write();
      return new Refusal(
        'too-large',
        msg(
          'This server keeps up to {megabytes, number} MB of pictures and clips, and that file does not fit. Delete rooms or packs that you no longer need, or raise --upload-quota.',
          { megabytes: this.megabytes },
        ),
      );
    } finally {
      this.arriving -= bytes;
    }
  }
}
