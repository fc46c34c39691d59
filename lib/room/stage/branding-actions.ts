import { z } from 'zod';
import { asIssue } from '../../params';
import { msg } from '../../language/words';
import { Refusal } from '../../refusal';
import type { Room } from '../room';
import { staged } from './stage';
import { LONGEST, THEMES, type Branding, type Theme } from './state';
import { line, roomAction, someOf } from '../define-action';

/** Several times the number of sounds that there are. */
export const MAX_OWN_SOUNDS = 300;

const mediaId = z.string().regex(/^[0-9a-f]{32}$/, asIssue(msg('Give the id that came back from the upload.')));
const volume = z.int().min(0).max(100);

export const brandSchema = z.strictObject({
  title: line(LONGEST.title),
  logo: mediaId.nullable(),
  theme: z.enum(Object.keys(THEMES) as Theme[]),
});

const rebrand = (room: Room, change: Partial<Branding>): Room => ({
  ...room,
  preferences: { ...room.preferences, ...change },
});

export const brandingActions = [
  roomAction({
    id: 'room.setBrand',
    label: msg('Change the title, logo or theme'),
    params: someOf(brandSchema.shape),
    run: (room, change) => rebrand(room, { brand: { ...room.preferences.brand, ...change } }),
  }),
  roomAction({
    id: 'room.setVolumes',
    label: msg('Change the volumes'),
    params: someOf({ music: volume, effects: volume, clips: volume }),
    run: (room, change) => rebrand(room, { volumes: { ...room.preferences.volumes, ...change } }),
  }),
  roomAction({
    id: 'room.replaceSound',
    label: msg('Replace a sound with a file, or go back'),
    params: z.strictObject({
      sound: z
        .string()
        .regex(/^\w{1,40}\.(effects|music)\.\w{1,40}$/, asIssue(msg('Name it as in "room.effects.joined".'))),
      file: z.strictObject({ id: mediaId, name: line(LONGEST.fileName) }).nullable(),
    }),
    run(room, { sound, file }) {
      const others = Object.entries(room.preferences.ownSounds).filter(([replaced]) => replaced !== sound);
      if (file && others.length >= MAX_OWN_SOUNDS)
        return new Refusal(
          'not-allowed',
          msg('A room can have up to {most} sounds of its own.', { most: MAX_OWN_SOUNDS }),
        );
      return rebrand(room, { ownSounds: { ...Object.fromEntries(others), ...(file && { [sound]: file }) } });
    },
  }),
  roomAction({
    id: 'room.chooseSpeaker',
    label: msg('Choose the screen that plays the sound'),
    params: z.strictObject({ screen: z.string().min(1).max(100).nullable() }),
    run: (room, { screen }) => staged(room, { speaker: screen }),
  }),
  roomAction({
    id: 'room.testSound',
    label: msg('Play a test sound'),
    blocked({ muted, staging, preferences: { effects, volumes } }) {
      const why = (muted && msg('The room is muted.')) || (staging.blackout && msg('A blackout is silent.'));
      const silent = why || ((!effects || volumes.effects === 0) && msg('Sound effects are off.'));
      return silent && new Refusal('not-now', silent);
    },
    run(room, _, { cue }) {
      cue('test');
      return room;
    },
  }),
];
