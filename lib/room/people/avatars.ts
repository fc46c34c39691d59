// The drawings in public/faces.svg. Each goes by a place in the roster, so every screen agrees without being told.

// eslint-disable-next-line showcaller/prose -- These are ids.
const ANIMALS = 'fox panda owl frog cat bear rabbit penguin lion koala tiger mouse duck octopus deer seal'.split(' ');

// eslint-disable-next-line showcaller/prose -- These are ids.
const EMBLEMS = 'star bolt crown moon flame gem peak leaf rocket waves anchor'.split(' ');

export const animalAt = (place: number): string => ANIMALS[place % ANIMALS.length] ?? '';

export const emblemAt = (place: number): string => EMBLEMS[place % EMBLEMS.length] ?? '';
