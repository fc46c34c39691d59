import { Notice } from './_ui/notice';

export default function NotFound() {
  return <Notice title="There is no such page" />;
}
