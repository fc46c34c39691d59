import type { CompiledMessage } from 'icu-minify/format';

const ACCENTED: Record<string, string> = Object.fromEntries(
  ['aá', 'eé', 'ií', 'oö', 'uü', 'yý', 'AÁ', 'EÉ', 'IÍ', 'OÖ', 'UÜ', 'YÝ'].map((pair) => [
    pair.charAt(0),
    pair.charAt(1),
  ]),
);

/** Every vowel is accented and doubled. That adds a third, about as German and French do, and makes long words. */
const stretch = (text: string) => text.replace(/[aeiouy]/gi, (vowel) => (ACCENTED[vowel] ?? vowel).repeat(2));

const SELECTS = [1, 2, 3];

/** A compiled node is text, 0 for `#`, or a name followed by a tag's children or by a kind of argument and its branches. */
function stretchNode(node: unknown): unknown {
  if (!Array.isArray(node)) return typeof node === 'string' ? stretch(node) : node;
  const [name, kind, branches] = node as [string, unknown, object];
  if (typeof kind !== 'number' || kind === 0) return [name, ...node.slice(1).map(stretchNode)];
  if (!SELECTS.includes(kind)) return node;
  return [name, kind, Object.fromEntries(Object.entries(branches).map(([key, one]) => [key, stretchNodes(one)]))];
}

const stretchNodes = (nodes: unknown): unknown => (Array.isArray(nodes) ? nodes.map(stretchNode) : stretchNode(nodes));

export const stretched = (message: CompiledMessage) => stretchNodes(message) as CompiledMessage;
