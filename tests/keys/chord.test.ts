import { expect, test } from 'vitest';
import { isChosen } from '@/lib/keys/bindings';
import { chordLabel, chordOf } from '@/lib/keys/chord';
import { controls } from '../support/show';
import { english } from '../support/language';

function chord(key: string, code: string, held: string, isChosen?) {
  const [ctrlKey, metaKey, altKey, shiftKey] = ['ctrl', 'cmd', 'alt', 'shift'].map((name) => held.includes(name));
  return chordOf(
    { key, code, ctrlKey, metaKey, altKey, shiftKey, getModifierState: () => held.includes('graph') },
    isChosen,
  );
}

test.each([
  ['a letter', 'q', 'KeyQ', '', 'q'],
  ['Space', ' ', 'Space', '', ' '],
  ['an arrow', 'ArrowUp', 'ArrowUp', '', 'ArrowUp'],
  ['Shift and an arrow', 'ArrowUp', 'ArrowUp', 'shift', 'Shift+ArrowUp'],
  ['Shift and a letter', 'A', 'KeyA', 'shift', 'Shift+a'],
  ['Caps Lock', 'A', 'KeyA', '', 'a'],
  ['Caps Lock and Shift', 'a', 'KeyA', 'shift', 'Shift+a'],
  ['Ctrl+Z', 'z', 'KeyZ', 'ctrl', 'Mod+z'],
  ['Cmd+Z', 'z', 'KeyZ', 'cmd', 'Mod+z'],
  ['Ctrl+Shift+Z', 'Z', 'KeyZ', 'ctrl shift', 'Mod+Shift+z'],
  ['Cmd+Shift+Z', 'z', 'KeyZ', 'cmd shift', 'Mod+Shift+z'],
  ['a sign that needs Shift', '?', 'Slash', 'shift', '?'],
  ['a sign over a digit', '£', 'Digit3', 'shift', '£'],
  ['the browser’s zoom', '+', 'Equal', 'ctrl shift', 'Mod++'],
  ['a French digit', '1', 'Digit1', 'shift', '1'],
  ['a bare French 6', '-', 'Digit6', '', '6'],
  ['a bare French 2', 'é', 'Digit2', '', '2'],
  ['the French key after 0', ')', 'Minus', '', '-'],
  ['the German key after 0', 'ß', 'Minus', '', 'ß'],
  ['a bare Czech 1', '+', 'Digit1', '', '1'],
  ['a French bracket, with AltGr on Linux', '[', 'Digit5', 'graph', '['],
  ['a French A', 'a', 'KeyQ', '', 'a'],
  ['a German Z', 'z', 'KeyY', 'ctrl', 'Mod+z'],
  ['a German Ü', 'ü', 'BracketLeft', '', 'ü'],
  ['a German bracket, with AltGr', '[', 'Digit8', 'ctrl alt', '['],
  ['a German bracket, with Option', '[', 'Digit5', 'alt', '['],
  ['a Russian letter', 'т', 'KeyN', '', 'n'],
  ['a Russian undo', 'я', 'KeyZ', 'ctrl', 'Mod+z'],
  ['a Russian letter on a bracket', 'ъ', 'BracketRight', '', ']'],
  ['a Russian letter on the comma', 'б', 'Comma', '', ','],
  ['a Russian capital on the full stop', 'Ю', 'Period', 'shift', 'Shift+ю'],
  ['a Greek letter', 'μ', 'KeyM', '', 'm'],
  ['a Hindi vowel sign', 'ौ', 'KeyQ', '', 'q'],
  ['a Persian digit', '۴', 'Digit4', '', '4'],
  ['Option giving a sign', '∫', 'KeyB', 'alt', 'Alt+b'],
  ['Option and a digit', '¡', 'Digit1', 'alt', '¡'],
  ['Option giving a letter', 'å', 'KeyA', 'alt', 'Alt+a'],
])('%s', (_, key, code, held, expected) => expect(chord(key, code, held)).toBe(expected));

test.each([
  ['4', 'Numpad4', '4'],
  ['ArrowLeft', 'Numpad4', '4'],
  ['Clear', 'Numpad5', '5'],
  ['+', 'NumpadAdd', '+'],
  ['-', 'NumpadSubtract', '-'],
  ['Enter', 'NumpadEnter', 'Enter'],
])('C9: the number pad works, whatever Num Lock says: %s from %s', (key, code, expected) => {
  expect(chord(key, code, '')).toBe(expected);
});

test.each(['Shift', 'Control', 'Meta', 'Alt', 'AltGraph', 'CapsLock', 'Dead', 'Process'])(
  '%s alone is no key',
  (key) => {
    expect(chord(key, 'KeyE', '')).toBeNull();
  },
);

test.each([
  [' ', 'Space'],
  ['n', 'N'],
  ['+', '+'],
  ['ArrowRight', '→'],
  ['Escape', 'Esc'],
  ['Mod++', 'Ctrl++'],
  ['Mod+Shift+z', 'Ctrl+Shift+Z'],
  ['Shift+ ', 'Shift+Space'],
])('%j is written %s', (key, label) => expect(chordLabel(key, 'Ctrl', english)).toBe(label));

test.each([
  ['a key', { keys: { 'room.mute': ['-'] }, chains: [] }, '-'],
  ['a chain', { keys: {}, chains: [{ key: '-', controls: ['room.mute'] }] }, '-'],
  ['a default that was only kept', { keys: { 'chase.removeTime': ['-', 'y'] }, chains: [] }, '6'],
])('a French 6, when what it types is stored as %s', (_, bindings, expected) => {
  expect(chord('-', 'Digit6', '', (key) => isChosen(key, bindings, controls))).toBe(expected);
});
