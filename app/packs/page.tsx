import { PacksPage } from '../_packs/packs-page';

export const metadata = { title: 'Question packs' };

export default function Page() {
  return <PacksPage />;
}
