// Finds English that no catalogue would hold. It goes by the look of a string, so the layout tests look again on screen.

const MARKERS = /^(msg|t|rich)$/;
/** What these are given is for programmers, or is no prose. */
const UNREAD_CALLS = /^(classes|report|guarded|info|warn|error|RegExp|\w*Error|header|setHeader|get|prepare|exec)$/;
const UNREAD_NAMES = /^(Authorization|summary|className|d|rel|sandbox|allow|accept|keys?|yieldsKeys|\w*[cC]lass(es)?)$/;

const KEY = /^(Mod|Shift|Alt|Enter|Escape|Tab|Backspace|Control|Meta|Space|Showcaller)$/;
const OPENS_A_SENTENCE = /^[\s“"(]*([A-Z][a-z’]+(?:-[a-z]+)*|A(?= [a-z]))(?:[\s.,:;!?…”]|$)/;
const PLAIN_WORDS = /(?:^|\s)[a-z’]{2,} [a-z’]+(?:[\s.,:;!?…]|$)/;
/** The end of `${name} wins`. */
const AFTER_A_VALUE = /^ [a-z]{3,}[.!]?$/;
/** As in a list of Tailwind classes or a CSS value. */
const NOTES = /^([A-G][b#]?\d|[Xx.+\s-])+$/;
const CODE = /[a-z\d]-[a-z\d[]\S*(\s|$)(?!.*[.!?]$)|\w[:(]\S/;

function isProse(text) {
  if (NOTES.test(text)) return false;
  const [, first] = OPENS_A_SENTENCE.exec(text) ?? [];
  return first ? first !== text || !KEY.test(first) : PLAIN_WORDS.test(text) && !CODE.test(text);
}

const nameOf = (node) => node?.name ?? node?.property?.name ?? '';

function isUnread(node) {
  const { parent } = node;
  if (!parent) return false;
  if (/^(Import|ExportAll|TSLiteralType|TaggedTemplate|ThrowStatement)/.test(parent.type)) return true;
  if (parent.directive || parent.key === node || parent.test === node || /^[!=]==$/.test(parent.operator)) return true;
  if (parent.callee && parent.callee !== node) {
    if (MARKERS.test(nameOf(parent.callee))) return parent.arguments[0] === node;
    return UNREAD_CALLS.test(nameOf(parent.callee));
  }
  if (parent.value === node && UNREAD_NAMES.test(nameOf(parent.key ?? parent.name))) return true;
  return !/Function|Statement/.test(parent.type) && isUnread(parent);
}

/** @type {import('eslint').Rule.RuleModule} */
export const proseRule = {
  meta: {
    type: 'problem',
    messages: {
      prose: 'This reads as English. Write it as a whole phrase in msg() or t(), so that it is translated.',
      early: 'The language is not known as a module loads. Use msg() here, and say() while drawing.',
    },
  },
  create(context) {
    const check = (node, found) => found && !isUnread(node) && context.report({ node, messageId: 'prose' });
    return {
      JSXText: (node) => check(node, /\p{L}{2}/u.test(node.value.replace('Showcaller', ''))),
      Literal: (node) => check(node, typeof node.value === 'string' && isProse(node.value)),
      TemplateLiteral: (node) =>
        check(
          node,
          node.quasis.some(({ value: { cooked } }) => isProse(cooked) || AFTER_A_VALUE.test(cooked)),
        ),
      'CallExpression[callee.name=/^(t|say|rich)$/]:not(:function *, PropertyDefinition *)': (node) =>
        context.report({ node, messageId: 'early' }),
    };
  },
};
