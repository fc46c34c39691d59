import { basename } from 'node:path';
import { findWarning } from '@/lib/questions/check';
import { describeProblem, type Question } from '@/lib/questions/question';
import { letterFor, swapNotice, type Reading } from '@/lib/questions/import/rows';
import { countOf } from '@/lib/words';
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
  return JSON.stringify({ questions: plain, problems, swapped }, null, 2);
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
    ...(warning ? [`! ${warning}`] : []),
  ].join('\n   ');
}

/** Problems come last, where a long list does not scroll them away. */
function asText(file: string, { questions, problems, swapped }: Reading): string {
  return [
    questions.map(describeQuestion).join('\n'),
    swapped && swapNotice(swapped),
    problems.map((problem) => describeProblem({ file, ...problem })).join('\n'),
    `${countOf(questions.length, 'question')}, ${countOf(problems.length, 'problem')}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
