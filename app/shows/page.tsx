import { ShowsPage } from '../_shows/shows-page';

export const metadata = { title: 'Shows' };

export default function Page() {
  return <ShowsPage />;
}
