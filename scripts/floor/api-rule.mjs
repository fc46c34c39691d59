import { lacking, tables } from './support.mjs';

const { api, css, javascript } = tables;

/** The tables call it partial only because of what it says while several keys are held down. */
const HARMLESS = new Set([api.KeyboardEvent.repeat]);

const hyphenated = (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** TypeScript splits a class into several types, which the tables hold as one. */
const classOf = (type) => type.replace(/^Readonly|Constructor$/g, '').replace(/^IteratorObject$/, 'Iterator');

function entryOf(owner, member) {
  if (owner.startsWith('CSSStyle')) return css.properties[hyphenated(member)];
  const entry = api[owner] ?? javascript.builtins[owner] ?? javascript.builtins.Intl[owner];
  return entry?.[member] ?? entry?.[`${member}_static`];
}

/** `thing?.()`, `thing?.member` and `if (thing)` are how code asks whether a browser has a thing. */
const isAskedFor = (node) =>
  (node.parent.optional && [node.parent.callee, node.parent.object].includes(node)) || node.parent.test === node;

/** Reports what the language or the browser offers today, and the oldest phones do not. Types tell whose member a name is. */
export const floorRule = {
  meta: {
    type: 'problem',
    schema: [],
    messages: { missing: 'Phones run this file, and {{name}} is not in {{browsers}}.' },
  },
  create(context) {
    const { program, getSymbolAtLocation, getTypeAtLocation } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();
    const builtIn = (symbol) =>
      symbol?.declarations?.filter((one) => program.isSourceFileDefaultLibrary(one.getSourceFile())) ?? [];

    const askedFor = new Set();

    function check(node, name, entry) {
      const browsers = lacking(entry);
      if (!browsers || HARMLESS.has(entry) || askedFor.has(node.object)) return;
      if (isAskedFor(node)) askedFor.add(node);
      else context.report({ node, messageId: 'missing', data: { name, browsers } });
    }

    /** A member may be declared on a mixin, which the tables list under each class that has it. */
    const lineOf = (type) => [type.symbol?.name, ...((type.target ?? type).getBaseTypes() ?? []).flatMap(lineOf)];

    function checkMember(node, object, name) {
      const type = checker.getApparentType(getTypeAtLocation(object).getNonNullableType());
      const declarations = builtIn(type.getProperty(name));
      if (declarations.length === 0) return;
      const owners = [...declarations.map(({ parent }) => parent.name?.text), ...lineOf(type), object.name];
      const entries = owners.filter(Boolean).map((owner) => entryOf(classOf(owner), name));
      check(node, name, entries.find(Boolean) ?? api[name]);
    }

    return {
      'MemberExpression[computed=false]:exit': (node) => checkMember(node, node.object, node.property.name),
      'ObjectPattern > Property[computed=false]': (node) =>
        checkMember(node, node.parent, node.key.name ?? String(node.key.value)),
      'JSXAttribute[name.name="style"] Property[computed=false]': (node) =>
        check(node, `the style ${node.key.name}`, css.properties[hyphenated(node.key.name ?? '')]),
      'JSXOpeningElement[name.name=/^[a-z]/] > JSXAttribute': (node) =>
        check(node, `the attribute ${node.name.name}`, tables.html.global_attributes[node.name.name]),
      'Program:exit'() {
        const { globalScope } = context.sourceCode.scopeManager;
        const globals = [...globalScope.through, ...globalScope.variables.flatMap(({ references }) => references)];
        for (const { identifier, isValueReference } of globals) {
          const { name } = identifier;
          if (isValueReference && builtIn(getSymbolAtLocation(identifier)).length > 0)
            check(identifier, name, api[name] ?? api.Window[name] ?? javascript.builtins[name]);
        }
      },
    };
  },
};
