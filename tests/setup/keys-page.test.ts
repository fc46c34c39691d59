import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { games } from '@/lib/games';
import { KEYS_PAGE, keysPage } from '@/scripts/keys-page';

test('docs/keys.md is up to date', async () => {
  expect(readFileSync(KEYS_PAGE, 'utf8'), 'Run "npm run docs".').toBe(await keysPage(games));
});

test('a new game is listed by round, even with keys that mean something in Markdown', async () => {
  const snap = {
    id: 'snap',
    title: 'Snap',
    scenes: { deal: { name: 'the deal', round: 'Dealing' }, play: { name: 'play', round: 'Playing' } },
    actions: [
      { id: 'snap.deal', label: 'Deal', keys: ['|', '`'], scenes: ['deal'] },
      { id: 'snap.quit', label: 'Quit', keys: ['Mod+q'], confirm: { prompt: 'quit', gap: 0 } },
    ],
  };
  const [, section] = (await keysPage([...games, snap])).replace(/ +/g, ' ').split('\n## Snap\n');
  expect(section.split('\n').filter((line) => /^#|snap\./.test(line))).toEqual([
    '### Dealing',
    '| `\\|` or `` ` `` | Deal | the deal | `snap.deal` |',
    '### Across rounds',
    '| `Ctrl+Q` | Quit (press twice) | the whole game | `snap.quit` |',
  ]);
});
