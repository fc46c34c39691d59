// ESLint's own import rules match the text of a path, so they cannot tell where `../x` leads. This one follows it.
import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { ROOT } from './project.mjs';

const MAY_IMPORT = { app: ['app', 'lib'], server: ['server', 'lib'], lib: ['lib'] };
const GAME_FOLDERS = { app: '_games', lib: 'games' };
/** Listing what is allowed keeps out React, Node's modules and whatever is installed later. */
const PURE_PACKAGES = [
  'zod',
  'papaparse',
  'leven',
  'double-metaphone',
  'entities',
  'gift-pegjs',
  'obscenity',
  'cuss',
  'naughty-words',
  'unhomoglyph',
  'icu-minify',
];

/** Where a path stands in the layout. Beside the games' folders there are only a registry and shared files. */
function placeOf(path) {
  const [layer, folder, name = 'index', ...deeper] = relative(ROOT, path.replace(/\.[jt]sx?$/, '')).split(sep);
  if (!folder || folder !== GAME_FOLDERS[layer]) return { layer };
  if (name === 'index') return { layer, registry: true };
  const shared =
    deeper.length === 0 && ['ts', 'tsx'].some((end) => existsSync(join(ROOT, layer, folder, `${name}.${end}`)));
  return shared ? { layer } : { layer, game: name };
}

function breach(file, source) {
  const from = placeOf(file);
  if (typeof source !== 'string') return 'computed';
  if (!/^(\.|@\/)/.test(source))
    return from.layer === 'lib' && !PURE_PACKAGES.includes(source.split('/')[0]) && 'impure';
  const to = placeOf(source.startsWith('@/') ? join(ROOT, source.slice(2)) : resolve(dirname(file), source));
  if (!MAY_IMPORT[from.layer].includes(to.layer)) return 'layer';
  if (from.game) return (to.registry || (to.game && to.game !== from.game)) && 'otherGame';
  return to.game && !(from.registry && from.layer === to.layer) && 'oneGame';
}

/** @type {import('eslint').Rule.RuleModule} */
export const layoutRule = {
  meta: {
    type: 'problem',
    messages: {
      layer: 'app and server may import lib, and never each other. lib imports neither.',
      impure: `lib is pure, so it imports no package but ${PURE_PACKAGES.join(', ')}.`,
      otherGame: 'A game imports no other game, and no registry of them. Move what they share out of the games.',
      oneGame: 'Only a registry names a game. Import the registry.',
      computed: 'Give the path as a plain string, so that it can be checked.',
    },
  },
  create: (context) => ({
    'ImportDeclaration, ImportExpression, TSImportType, ExportAllDeclaration, ExportNamedDeclaration[source]'({
      source,
    }) {
      const messageId = breach(context.filename, source.value);
      if (messageId) context.report({ node: source, messageId });
    },
  }),
};
