import { expect, test } from 'vitest';
import { CONFIRM_WITHIN, pressToConfirm } from '@/lib/keys/confirm';
import { controls } from '../support/show';

const [reset, skip, pass] = ['chase.resetRound', 'chase.skipRound', 'chase.pass'].flatMap((wanted) =>
  controls.filter(({ id }) => id === wanted),
);

test.each([
  ['C3: the first press only asks', null, reset, 0, false],
  ['C3: a quick second press resets', reset, reset, 50, true],
  ['C3: so does one at the last instant', reset, reset, CONFIRM_WITHIN, true],
  ['C3: a later one asks again', reset, reset, CONFIRM_WITHIN + 1, false],
  ['C30: a double tap asks again', skip, skip, 499, false],
  ['C30: a deliberate second press skips', skip, skip, 500, true],
  ['one question is not the answer to another', reset, skip, 1000, false],
  ['any other key goes ahead and withdraws the question', skip, pass, 1000, true],
])('%s', (_, first, second, gap, confirmed) => {
  const armed = first && pressToConfirm(null, first, 1000);
  expect(pressToConfirm(armed, second, 1000 + gap)).toEqual(confirmed ? null : { control: second.id, at: 1000 + gap });
});
