import { renderUnicodeCompact } from 'uqr';
import { countsOf, describeCounts } from '@/lib/questions/catalogue';
import { describeProblem, type Library } from '@/lib/questions/question';
import { inEnglish } from '../translators';

const PROBLEMS_SHOWN = 20;

interface Started {
  hostLink: string;
  addresses: string[];
  library: Library;
  /** Of the rooms and packs. */
  place: string;
  /** Of damage that was found there. */
  notices?: string[];
}

/** What the terminal shows once the server is ready. */
export function banner({
  hostLink,
  addresses: [best = '', ...others],
  library: { packs, problems },
  place,
  notices = [],
}: Started): string {
  const questions = packs.flatMap((pack) => pack.questions);
  // Set colours keep the code dark on light, whatever the terminal's theme.
  const qr = renderUnicodeCompact(`${best}/join`, { border: 2 }).split('\n');
  return [
    '',
    ...(process.stdout.isTTY ? qr.map((line) => `\x1b[97;40m${line}\x1b[0m`) : qr).map((line) => `  ${line}`),
    '',
    '  Showcaller is ready. Ctrl+C stops it, and rooms are kept.',
    '',
    `  Host       ${hostLink}`,
    `  Phones     ${best}`,
    ...others.map((address) => `     or      ${address}`),
    `  Data       ${place}`,
    ...notices.map((notice) => `    ! ${notice}`),
    `  Questions  ${inEnglish(describeCounts(countsOf(questions)))}`,
    ...problems.slice(0, PROBLEMS_SHOWN).map((problem) => `    ! ${inEnglish(describeProblem(problem))}`),
    ...(problems.length > PROBLEMS_SHOWN ? [`    ! and ${problems.length - PROBLEMS_SHOWN} more`] : []),
    '',
  ].join('\n');
}
