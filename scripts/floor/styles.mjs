import { find, findAll, generate, ident, parse, walk } from 'css-tree';
import ts from 'typescript';
import { lacking, tables } from './support.mjs';

const { properties, selectors, types, 'at-rules': atRules } = tables.css;

/** A phone that ignores one of these shows the same things in the same places. */
const HARMLESS = new Set([
  // Tailwind also sets these variables' first values in a plain rule.
  '@property',
  'accent-color',
  'cursor',
  'font-family',
  'font-size-adjust',
  'math-shift',
  'outline',
  // `touch-none` stops the same pull.
  'overscroll-behavior',
  'print-color-adjust',
  'resize',
  'text-decoration: dotted',
  'text-wrap',
]);

/** What has a vendor's prefix is meant for that vendor's browser alone. */
const isHarmless = (name = '') => HARMLESS.has(name) || /^:?-[a-z]/.test(name);

/** The tables list units by family. */
const UNITS = [
  [/^dv/, types.length.viewport_percentage_units_dynamic],
  [/^sv/, types.length.viewport_percentage_units_small],
  [/^lv/, types.length.viewport_percentage_units_large],
  [/^cq/, types.length.container_query_length_units],
];

/** Without `color-mix`, Tailwind draws a theme's colour solid. That passes only for a tint of at least this percentage. */
const NEARLY_SOLID = 70;

const functionEntry = (name) =>
  [types, types.color, types.gradient, types.image, types['easing-function']].map((group) => group[name]).find(Boolean);

/** The name of the feature that a node uses, and its entry in the tables. */
function featureOf(node, property) {
  switch (node.type) {
    case 'Atrule':
      return [`@${node.name}`, atRules[node.name]];
    case 'FeatureRange':
      return ['a range in a media query', atRules.media.range_syntax];
    case 'NestingSelector':
      return ['nesting', selectors.nesting];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`:${node.name}`, selectors[node.name]];
    case 'Declaration':
      return [node.property, properties[node.property]];
    case 'Function':
      return [`${node.name}()`, functionEntry(node.name)];
    case 'Dimension':
      return [node.unit, UNITS.find(([family]) => family.test(node.unit))?.[1] ?? types.length[node.unit]];
    case 'Identifier':
      if (/^okl(ab|ch)$/.test(node.name))
        return [node.name, types.gradient['linear-gradient'].interpolation_color_space];
      return [`${property}: ${node.name}`, properties[property]?.[node.name]];
    default:
      return [];
  }
}

function missingIn(root, property, prefixes) {
  return findAll(root, () => true).flatMap((node) => {
    const [name, entry] = featureOf(node, property);
    const browsers = lacking(entry, prefixes);
    return browsers && !isHarmless(name) && !isHarmless(property) ? [`${name} is not in ${browsers}`] : [];
  });
}

/** A browser drops a declaration that it cannot read, and uses the one before. With a `var()` it finds out too late. */
function declarationFaults(declaration, siblings) {
  const { property } = declaration;
  const prefixes = ['-webkit-', '-moz-'].filter((prefix) => siblings.some((one) => one.property === prefix + property));
  const missing = (one) => missingIn(one, property, prefixes);
  const deferred = property.startsWith('--') || find(declaration, ({ name }) => name === 'var');
  const before = siblings.slice(0, siblings.indexOf(declaration)).filter((one) => one.property === property);
  return !deferred && before.some((one) => missing(one).length === 0) ? [] : missing(declaration);
}

function tintFaults(rule) {
  const [, share] =
    /background-color:color-mix\(in \w+,var\(--(?!color-)[\w-]+\) ?([\d.]+)%/.exec(generate(rule.block)) ?? [];
  return share < NEARLY_SOLID
    ? ['a tint of a theme’s colour turns solid without color-mix(): tint white or black']
    : [];
}

/** An `:is()` or a `:where()` around one selector, as Tailwind writes its variants. */
const isWrapper = ({ name, children }) => ['is', 'where'].includes(name) && children?.first.children.size === 1;

/** Whether one of a rule's selectors names only classes that are in use. */
const applies = (rule, isUsed) =>
  rule.prelude.children.some(({ children }) => {
    const parts = children.toArray().flatMap((part) => (isWrapper(part) ? findAll(part, () => true) : part));
    return parts.every(({ type, name }) =>
      type === 'ClassSelector' ? isUsed(ident.decode(name)) : !isHarmless(`:${name}`),
    );
  });

/** What the oldest phones cannot draw in a built style sheet. All screens share one, so `isUsed` says which classes are a phone's. */
export function styleFaults(css, isUsed) {
  const sheet = parse(css, { parseCustomProperty: true });
  const around = [];
  const rules = [];
  walk(sheet, {
    enter(node) {
      if (node.type === 'Atrule') around.push(node);
      if (node.type === 'Rule') rules.push({ rule: node, around: [...around] });
    },
    leave: (node) => void (node.type === 'Atrule' && around.pop()),
  });

  const animationOf = ({ around }) => around.find(({ name }) => name === 'keyframes')?.prelude.children.first.name;
  const used = rules.filter((one) => !animationOf(one) && applies(one.rule, isUsed));
  const words = new Set(used.flatMap(({ rule }) => findAll(rule.block, () => true).map(({ name }) => name)));
  const frames = rules.filter((one) => animationOf(one) && words.has(animationOf(one)));

  return [...used, ...frames].flatMap(({ rule, around }) => {
    const declarations = rule.block.children.toArray();
    const faults = around.some(({ name }) => name === 'supports')
      ? tintFaults(rule)
      : [
          ...around.flatMap((atRule) => missingIn({ ...atRule, block: null })),
          ...missingIn(rule.prelude),
          ...declarations.flatMap((one) =>
            one.type === 'Declaration' ? declarationFaults(one, declarations) : ['nesting'],
          ),
        ];
    return faults.map((fault) => `${animationOf({ around }) ?? generate(rule.prelude)}: ${fault}`);
  });
}

const SENTENCE = /(^|\s)[A-Z]/;

/** Whether a string in any of these sources names a class. One that ends in `-${...}` stands for all that start alike. */
export function classesIn(sources) {
  const words = new Set();
  const stems = [];
  function visit(node) {
    const endsOpen = ts.isTemplateHead(node) || ts.isTemplateMiddle(node);
    if ((ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) && !SENTENCE.test(node.text))
      node.text.split(/\s+/).forEach((word) => words.add(word));
    if (endsOpen) stems.push(...(node.text.match(/\S+-$/) ?? []));
    ts.forEachChild(node, visit);
  }
  for (const source of sources) visit(ts.createSourceFile('source.tsx', source, ts.ScriptTarget.Latest));
  return (name) => words.has(name) || stems.some((stem) => name.startsWith(stem));
}
