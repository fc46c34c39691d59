import { format } from 'prettier';
import { chordLabel } from '../lib/keys/chord';
import { byGroup, controlsOf, type Control } from '../lib/keys/controls';
import type { Game } from '../lib/engine/game';
import { inEnglish } from '@/server/translators';

export const KEYS_PAGE = new URL('../docs/keys.md', import.meta.url);

const INTRODUCTION = `# Keys

<!-- Made from the action tables by \`npm run docs\`. Change those, not this page. -->

These are the console's default keys. Its help sheet shows the ones in force, and any of them can be changed. On a Mac, ⌘ stands for Ctrl.

The number row gives digits on every layout, with no Shift. On a French keyboard the key after 0 is \`-\`, and on a Czech one \`=\` does for \`+\`.

The id is the action's in \`POST /api/rooms/CODE/actions/ID\`. A part after a colon names one set of params, and is left out of that address. Ids that start with \`console.\` change only the console's own screen, and are not in the API.`;

const code = (text: string) => (text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``);

const row = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

function table(controls: Control[], game?: Game): string {
  const sceneNames = Object.entries(game?.scenes ?? {}).map(([scene, { name }]) => ({
    id: `${game?.id}.${scene}`,
    name: inEnglish(name),
  }));
  const rows = controls.map(({ id, label, keys, scenes, confirm }) => {
    const during = [...new Set(sceneNames.filter((scene) => scenes?.includes(scene.id)).map(({ name }) => name))];
    return [
      keys.map((chord) => code(chordLabel(chord, 'Ctrl', inEnglish))).join(' or ') || 'none',
      confirm
        ? `${inEnglish(label)} (${confirm.scenes ? 'may take a second press' : 'press twice'})`
        : inEnglish(label),
      ...(game ? [during.length === sceneNames.length ? 'the whole game' : during.join(', ')] : []),
      code(id),
    ];
  });
  const headings = ['Keys', 'Action', ...(game ? ['During'] : []), 'Id'];
  return [headings, headings.map(() => '-'), ...rows].map(row).join('\n');
}

export function keysPage(games: readonly Game[]): Promise<string> {
  const controls = controlsOf(games);
  const groupsOf = (game?: Game) =>
    byGroup(
      controls.filter((control) => control.game === game?.id),
      inEnglish,
    );
  const blocks = [
    INTRODUCTION,
    ...groupsOf().flatMap(([name, group]) => [`## ${name}`, table(group)]),
    ...games.flatMap((game) => [
      `## ${inEnglish(game.title)}`,
      ...groupsOf(game).flatMap(([name, group]) => [
        `### ${name === inEnglish(game.title) ? 'Across rounds' : name}`,
        table(group, game),
      ]),
    ]),
  ];
  return format(blocks.join('\n\n'), { parser: 'markdown' });
}
