import { gameScreens } from '../screens';

export const pig = gameScreens({
  console: () => import('./console'),
  display: () => import('./display'),
  phone: () => import('./phone'),
});
