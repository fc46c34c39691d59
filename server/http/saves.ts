import type { SavePreview } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import type { Room, Site } from '@/lib/room/room';
import { FOREIGN, readSave } from '@/lib/room/saves/file';
import { proposeTakers } from '@/lib/room/saves/takers';
import { causeOf } from '../faults';

/** Plain ASCII, so that no editor or guess at an encoding can change a name in it. */
export function saveText(file: object): string {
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
    return new Refusal('bad-file', ours ? `This saved game is damaged or cut short. ${causeOf(fault)}` : FOREIGN);
  }
}

/** What loading this file would do, or why it cannot be loaded. It changes nothing. */
export function previewSave(text: string, room: Room, site: Site): SavePreview | Refusal {
  const json = parse(text);
  if (json instanceof Refusal) return json;
  const file = { ...(json as object) };
  const save = readSave(file, site);
  return save instanceof Refusal ? save : { title: save.game.title, seats: proposeTakers(room, save.file), file };
}
