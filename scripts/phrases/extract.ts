import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

export const ROOT = join(import.meta.dirname, '../..');

const MARKERS = ['msg', 't', 'rich'];

export interface Use {
  /** Null if it is not written out. */
  phrase: string | null;
  file: string;
  line: number;
  /** The names of its values, or null if they cannot be read off the call. */
  given: string[] | null;
}

function namesIn(values: ts.Expression | undefined): string[] | null {
  if (!values) return [];
  if (!ts.isObjectLiteralExpression(values) || values.properties.some(ts.isSpreadAssignment)) return null;
  return values.properties.map(({ name }) => (name as ts.Identifier).text);
}

export function usesIn(file: string, text: string): Use[] {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  const uses: Use[] = [];
  (function visit(node: ts.Node) {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression) && MARKERS.includes(node.expression.text)) {
      const [first, values] = node.arguments;
      const line = source.getLineAndCharacterOfPosition(node.getStart(source)).line + 1;
      uses.push({
        phrase: first && ts.isStringLiteralLike(first) ? first.text : null,
        file,
        line,
        given: namesIn(values),
      });
    }
    ts.forEachChild(node, visit);
  })(source);
  return uses;
}

/** Every phrase in the source, file by file, so that a catalogue keeps those of one screen together. */
export const extract = (): Use[] =>
  ['app', 'lib', 'server'].flatMap((layer) =>
    readdirSync(join(ROOT, layer), { recursive: true, encoding: 'utf8' })
      .filter((path) => /\.tsx?$/.test(path))
      .map((path) => `${layer}/${path.replaceAll('\\', '/')}`)
      .sort()
      .flatMap((file) => usesIn(file, readFileSync(join(ROOT, file), 'utf8'))),
  );

export const phrasesOf = (uses: Use[]): string[] => [...new Set(uses.flatMap(({ phrase }) => phrase ?? []))];
