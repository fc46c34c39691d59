import { ShowPage } from '../../_shows/show-page';

export const metadata = { title: 'Plan an evening' };

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  return <ShowPage id={(await params).id} />;
}
