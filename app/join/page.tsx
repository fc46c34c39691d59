import { JoinByCode } from '../_phone/join-form';

export const metadata = { title: 'Join' };

export default function Page() {
  return <JoinByCode />;
}
