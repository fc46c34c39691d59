import { z } from 'zod';
import { msg } from '@/lib/language/words';
import { MAX_SAVE_BYTES } from '@/lib/limits';
import type { SavePreview } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import { present } from '@/lib/room/people/roster';
import { sayIn, type Room, type Site } from '@/lib/room/room';
import { FOREIGN, readSave, writeSave } from '@/lib/room/saves/file';
import { proposeTakers } from '@/lib/room/saves/takers';
import { explain } from '../../faults';
import { readBytes } from '../body';
import { anObject, objects } from '../openapi/shapes';
import { newRoutes } from '../route';
import type { Setup } from '../setup';

/** Plain ASCII, so that no editor or guess at an encoding can change a name in it. */
function saveText(file: object): string {
  const escaped = JSON.stringify(file).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `${escaped}\n`;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (fault) {
    const ours = text.includes('showcaller-save');
    return new Refusal(
      'bad-file',
      ours ? msg('This saved game is damaged or cut short. {cause}', { cause: explain(fault) }) : FOREIGN,
    );
  }
}

/** What loading this file would do, or why it cannot be loaded. It changes nothing. */
function previewSave(text: string, room: Room, site: Site): SavePreview | Refusal {
  const json = parse(text);
  if (json instanceof Refusal) return json;
  const file = { ...(json as object) };
  const save = readSave(file, site);
  return save instanceof Refusal
    ? save
    : { title: sayIn(room, site)(save.game.title), seats: proposeTakers(present(room), save.file.people), file };
}

export function saveRoutes({ door, services, library }: Setup) {
  const { api, asOperator } = newRoutes({ door });

  asOperator('GET /rooms/{code}/save', {
    id: 'saveGame',
    summary: 'The game in hand, as a file',
    gives: anObject,
    handle({ room, call }) {
      const file = writeSave(room.live.room, services.site, services.clock.now());
      return file instanceof Refusal ? file : call.body(saveText(file), 200, { 'Content-Type': 'application/json' });
    },
  });

  asOperator('POST /rooms/{code}/save/check', {
    id: 'checkSave',
    summary: 'What loading a saved game would do',
    takes: 'bytes',
    gives: z.looseObject({ title: z.string(), seats: objects, file: anObject }),
    async handle({ room, call }) {
      const bytes = await readBytes(call.env.incoming, MAX_SAVE_BYTES);
      return bytes instanceof Refusal
        ? bytes
        : previewSave(await library.importer.decode(bytes), room.live.room, services.site);
    },
  });

  return api;
}
