import { z } from 'zod';
import { asIssue } from '../../params';
import { bindingsSchema } from '../../keys/bindings';
import { LANGUAGES, PSEUDO, type Language } from '../../language/languages';
import { msg, type Words } from '../../language/words';
import { Refusal } from '../../refusal';
import { BOT_PACES, type BotPace } from '../../engine/bot-levels';
import { sayIn, type Room } from '../room';
import { roomAction } from '../define-action';
import { retitled } from '../rounds/items';
import type { Item } from '../rounds/state';

interface Toggle {
  id: string;
  label: Words;
  keys: string[];
  /** What pressing it does when it is off, and when it is on. */
  labels: [Words, Words];
  read: (room: Room) => boolean;
  write: (room: Room, on: boolean) => Room;
}

/** Flips with no params, as a key does. A remote control can say which way. */
const toggle = ({ labels, read, write, ...row }: Toggle) =>
  roomAction({
    ...row,
    params: z.strictObject({ on: z.boolean().optional() }),
    describe: (room) => labels[read(room) ? 1 : 0],
    run: (room, { on = !read(room) }) => write(room, on),
  });

const flag = (name: 'locked' | 'codeHidden' | 'muted' | 'stageOnPhones') => ({
  read: (room: Room) => room[name],
  write: (room: Room, on: boolean) => ({ ...room, [name]: on }),
});

const prefer = (room: Room, change: Partial<Room['preferences']>): Room => ({
  ...room,
  preferences: { ...room.preferences, ...change },
});

export const switchesSchema = z.strictObject({
  suggestions: z.boolean(),
  help: z.boolean(),
  effects: z.boolean(),
  music: z.boolean(),
  ceremony: z.boolean(),
  botPace: z.enum(Object.keys(BOT_PACES) as BotPace[]),
});

export const languageSchema = z.enum([...Object.keys(LANGUAGES), PSEUDO] as Language[]);

export const settingsActions = [
  toggle({
    id: 'room.mute',
    label: msg('Mute or unmute'),
    keys: ['m'],
    labels: [msg('Mute'), msg('Unmute')],
    ...flag('muted'),
  }),
  toggle({
    id: 'room.music',
    label: msg('Turn the music on or off'),
    keys: ['e'],
    labels: [msg('Turn the music on'), msg('Turn the music off')],
    read: (room) => room.preferences.music,
    write: (room, music) => prefer(room, { music }),
  }),
  toggle({
    id: 'room.lock',
    label: msg('Lock or unlock the room'),
    keys: ['Shift+l'],
    labels: [msg('Lock the room'), msg('Unlock the room')],
    ...flag('locked'),
  }),
  toggle({
    id: 'room.hideCode',
    label: msg('Hide or show the room code'),
    keys: ['Shift+h'],
    labels: [msg('Hide the code'), msg('Show the code')],
    ...flag('codeHidden'),
  }),
  toggle({
    id: 'room.stageOnPhones',
    label: msg('Show or hide the stage on phones, for remote guests'),
    keys: [],
    labels: [msg('Show the stage on phones'), msg('Take the stage off phones')],
    ...flag('stageOnPhones'),
  }),
  roomAction({
    id: 'room.setAddress',
    label: msg('Choose the address in the QR code'),
    params: z.strictObject({ address: z.string().max(300) }),
    rejects: (_room, { address }, _actor, { addresses }) =>
      !addresses.includes(address) &&
      new Refusal('bad-params', msg('The server’s addresses are: {addresses}.', { addresses: addresses.join(', ') })),
    run: (room, { address }) => ({ ...room, address }),
  }),
  roomAction({
    id: 'room.setLanguage',
    label: msg('Choose the room’s language'),
    params: z.strictObject({ language: languageSchema }),
    run(room, { language }, { site }) {
      const [from, to] = [sayIn(room, site), sayIn({ language }, site)];
      const retitle = <One extends Item>(items: One[]) => items.map((item) => retitled(item, site.games, from, to));
      return { ...room, language, played: retitle(room.played), upcoming: retitle(room.upcoming) };
    },
  }),
  roomAction({
    id: 'room.setPreferences',
    label: msg('Change the console’s settings or keys'),
    params: switchesSchema
      .extend({ bindings: bindingsSchema })
      .partial()
      .refine((change) => Object.keys(change).length > 0, asIssue(msg('Name at least one setting.'))),
    run: prefer,
  }),
];
