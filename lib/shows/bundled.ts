/* eslint-disable showcaller/prose -- the names of shows whose questions and titles are in English */
import { msg } from '../language/words';

/** The shows that come with questions of their own. Each is a folder of `questions/shows`. */
export const BUNDLED = [
  {
    id: 'big-quiz',
    name: 'The Big Quiz',
    about: msg('For a pub: six rounds of eight questions, with pictures, in teams.'),
  },
  {
    id: 'junior-quiz',
    name: 'Junior Quiz',
    about: msg('For ages 7 to 11: six rounds of six questions, with pictures and speed points.'),
  },
] as const;
