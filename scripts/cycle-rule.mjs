// The usual plugins pass over imports of types, and a circle of those is as hard to read as any.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';
import { ROOT } from './project.mjs';

function fileOf(from, source) {
  if (!/^(\.|@\/)/.test(source)) return undefined;
  const path = source.startsWith('@/') ? join(ROOT, source.slice(2)) : resolve(dirname(from), source);
  return ['.ts', '.tsx', '/index.ts', '/index.tsx'].map((end) => resolve(path + end)).find(existsSync);
}

const known = new Map();

/** An editor keeps ESLint running, so a file that has changed is read again. */
function importsOf(file) {
  const { mtimeMs } = statSync(file);
  if (known.get(file)?.mtimeMs !== mtimeMs) {
    const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
    known.set(file, { mtimeMs, files: importedFiles.flatMap(({ fileName }) => fileOf(file, fileName) ?? []) });
  }
  return known.get(file).files;
}

/** The files on a way from one to the other, or null. */
function wayBetween(from, to, seen) {
  if (from === to) return [to];
  if (seen.has(from)) return null;
  seen.add(from);
  for (const next of importsOf(from)) {
    const rest = wayBetween(next, to, seen);
    if (rest) return [from, ...rest];
  }
  return null;
}

/** @type {import('eslint').Rule.RuleModule} */
export const cycleRule = {
  meta: { type: 'problem', messages: { cycle: 'Imports run one way, and this one comes back: {{way}}.' } },
  create(context) {
    const seen = new Set();
    return {
      'ImportDeclaration, ImportExpression, TSImportType, ExportAllDeclaration, ExportNamedDeclaration[source]'({
        source,
      }) {
        const imported = typeof source.value === 'string' && fileOf(context.filename, source.value);
        const way = imported && wayBetween(imported, context.filename, seen);
        if (!way) return;
        const data = { way: way.map((file) => relative(ROOT, file)).join(' → ') };
        context.report({ node: source, messageId: 'cycle', data });
      },
    };
  },
};
