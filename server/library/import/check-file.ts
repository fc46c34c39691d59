import { basename } from 'node:path';
import { findWarning } from '@/lib/questions/check';
import { describeProblem, type Question } from '@/lib/questions/question';
import { letterFor, swapNotice, type Reading } from '@/lib/questions/import/rows';
import { problemsIn } from '@/lib/questions/import/said';
import { inEnglish } from '../../translators';
import { readQuestionFile } from '../files';

export interface Check {
  file: string;
  json: boolean;
}

/** `showcaller questions FILE`: what it prints, and its exit code. */
export async function checkFile({ file, json }: Check): Promise<{ output: string; exitCode: number }> {
  const reading = await readQuestionFile(file);
  return {
    output: json ? asJson(reading) : asText(basename(file), reading),
    exitCode: reading.problems.length ? 1 : 0,
  };
}

function asJson({ questions, problems, swapped }: Reading): string {
  const plain = questions.map(({ text, kind, answer, options, rightOptions }) => ({
    text,
    kind,
    answer,
    options,
    rightOptions,
  }));
  return JSON.stringify({ questions: plain, problems: problemsIn(inEnglish, problems), swapped }, null, 2);
}

function describeQuestion(question: Question, index: number): string {
  const { text, kind, answer, options, rightOptions = [answer] } = question;
  const warning = findWarning(question);
  const marked = options?.map(
    (option, place) => `${rightOptions.includes(option) ? '✓' : ' '} ${letterFor(place)}  ${option}`,
  );
  return [
    `${index + 1}. ${text}${kind ? ` (${kind})` : ''}`,
    ...(marked ?? [`✓ ${answer}`]),
    ...(warning ? [`! ${inEnglish(warning)}`] : []),
  ].join('\n   ');
}

/** Problems come last, where a long list does not scroll them away. */
const counted = ({ length }: unknown[], noun: string) => `${length} ${noun}${length === 1 ? '' : 's'}`;

function asText(file: string, { questions, problems, swapped }: Reading): string {
  return [
    questions.map(describeQuestion).join('\n'),
    swapped && inEnglish(swapNotice(swapped)),
    problems.map((problem) => inEnglish(describeProblem({ file, ...problem }))).join('\n'),
    `${counted(questions, 'question')}, ${counted(problems, 'problem')}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
