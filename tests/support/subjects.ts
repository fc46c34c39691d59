import { buzzerSubject } from '../buzzer/subject';
import { chaseSubject } from '../chase/subject';
import { paperSubject } from '../paper/subject';
import { pigSubject } from '../pig/subject';
import { quizSubject } from '../quiz/subject';
import { riskSubject } from '../risk/subject';
import type { Subject } from './random-play';

/** One line for each game. */
export const subjects: Subject[] = [chaseSubject, quizSubject, buzzerSubject, paperSubject, pigSubject, riskSubject];
