import { PacksPage } from '../_packs/packs-page';

export default function Page() {
  return <PacksPage />;
}
