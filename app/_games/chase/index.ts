import { gameScreens } from '../screens';

export const chase = gameScreens({
  console: () => import('./console'),
  display: () => import('./display'),
  phone: () => import('./phone'),
});
