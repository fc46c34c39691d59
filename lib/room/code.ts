import { pick, type Random } from '../random';

export const CODE_LENGTH = 4;

// No vowels, so no words; and no letter that passes for another from the back row (G/C, L/I, N/M, Q/O, V/U).
const LETTERS = [...'BCDFHJKMPRSTWXZ'];

// What still reads as rude or hateful without its vowels.
const RUDE =
  /F[CK]|SH[TZ]|[CDK]CK|[DK]K[HS]|TWT|B[CT]H|TCH|WTF|STF|BST|PRC|PRK|RPS|RTD|RTR|CRP|SPC|PD|JZ|JW|SX|BJ|SS|HH|KKK|XX|BDSM|FFS|FRT|TTS|BBS|TRD|WHR|SMD|KMS/;

export function drawCode(random: Random): string {
  for (;;) {
    const code = Array.from({ length: CODE_LENGTH }, () => pick(LETTERS, random)).join('');
    if (!RUDE.test(code)) return code;
  }
}

export const isCode = (text: string): boolean => text.length === CODE_LENGTH && /^[A-Z]+$/.test(text);

/** A code as someone typed it, in the form that rooms are known by. */
export const tidyCode = (typed: string): string => typed.normalize('NFKC').replace(/\s/g, '').toUpperCase();
