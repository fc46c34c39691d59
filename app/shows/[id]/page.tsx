import { ShowPage } from '../../_shows/show-page';

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  return <ShowPage id={(await params).id} />;
}
