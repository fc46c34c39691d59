import { msg, sentences } from '@/lib/language/words';
import { Refusal } from '@/lib/refusal';

/** What browsers play without special hardware. That leaves out HEVC, which may play on one laptop and not on the next. */
const PLAYABLE = /^(avc|vp8|vp9|av1|aac|mp3|opus|vorbis|flac|pcm-.+|ulaw|alaw)$/;

const ADVICE = { sound: msg('Save it as MP3.'), video: msg('Save it as MP4, with H.264 video and AAC sound.') };

const UNREADABLE = new Refusal(
  'bad-file',
  msg('This clip is damaged, or in an encoding that browsers cannot play. Save it again, as MP3 or MP4.'),
);
const CUT_SHORT = new Refusal(
  'bad-file',
  msg('This clip has been cut short, and cannot be played to its end. Copy it again.'),
);

/**
 * Reads a clip's headers and its first packets, and decodes nothing. `indexed` is for a container, which says how long it
 * is and where its end should be. A bare stream that is cut short is only a shorter clip.
 */
export async function checkClip(file: Blob, indexed: boolean): Promise<'sound' | 'video' | Refusal> {
  // It is large, and most evenings need no upload.
  const { ALL_FORMATS, BlobSource, EncodedPacketSink, Input, Logging, LogLevel } = await import('mediabunny');
  Logging.level = LogLevel.Silent;
  const input = new Input({ formats: ALL_FORMATS, source: new BlobSource(file, { useStreamReader: false }) });
  try {
    const video = await input.getPrimaryVideoTrack();
    const kind = video ? 'video' : 'sound';
    const tracks = [video, await input.getPrimaryAudioTrack()].filter((track) => track !== null);
    if (tracks.length === 0) return UNREADABLE;
    for (const track of tracks) {
      const codec = (await track.getCodec()) ?? String(await track.getInternalCodecId());
      if (!PLAYABLE.test(codec))
        return new Refusal(
          'bad-file',
          sentences(
            msg(
              'Not every browser can play this clip’s {track, select, video {video} other {sound}}, which is {codec}.',
              { track: track === video ? 'video' : 'sound', codec: codec.slice(0, 20).toUpperCase() },
            ),
            ADVICE[kind],
          ),
        );
      const packets = new EncodedPacketSink(track);
      if (!(await packets.getFirstPacket()) || (indexed && !(await packets.getPacket(Infinity)))) return CUT_SHORT;
    }
    const stated = indexed && (await input.getDurationFromMetadata());
    // Encoders round what they state.
    return stated && (await input.computeDuration()) < stated - 1 ? CUT_SHORT : kind;
  } catch {
    return UNREADABLE;
  } finally {
    input.dispose();
  }
}
