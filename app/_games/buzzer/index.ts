import { gameScreens } from '../screens';

export const buzzer = gameScreens({
  console: () => import('./console'),
  display: () => import('./display'),
  phone: () => import('./phone'),
});
