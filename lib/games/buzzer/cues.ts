export type BuzzerCue = 'begin' | 'question' | 'open' | 'buzz' | 'falseStart' | 'right' | 'wrong' | 'reveal' | 'win';

export type BuzzerMusic = 'lineUp' | 'waiting';
