import { gameScreens } from '../screens';

export const quiz = gameScreens({
  console: () => import('./console'),
  display: () => import('./display'),
  phone: () => import('./phone'),
});
