import { gameScreens } from '../screens';

export const risk = gameScreens({
  console: () => import('./console'),
  display: () => import('./display'),
  phone: () => import('./phone'),
});
