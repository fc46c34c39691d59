import { ShowsPage } from '../_shows/shows-page';

export default function Page() {
  return <ShowsPage />;
}
