import { rich, t } from '../../_language/say';
import { ControlButton } from '../control-button';
import { useDesk } from '../use-desk';

const LOOPBACK = /^http:\/\/(localhost|127\.[\d.]+|\[::1\])(:|$)/;

/** Where phones join, and whether they may. */
export function Invitation({ bare }: { bare?: boolean }) {
  const { desk, view } = useDesk();
  return (
    <>
      <label className="flex w-full flex-col gap-1 text-sm">
        {t('Address in the QR code')}
        <select
          className="field"
          value={view.address}
          onChange={(event) => void desk.act('room.setAddress', { address: event.target.value })}
        >
          {view.addresses.map((address) => (
            <option key={address}>{address}</option>
          ))}
        </select>
      </label>
      {LOOPBACK.test(view.address) && (
        <p className="text-gold text-sm">
          {rich('Phones cannot reach this address. Join a network, and start Showcaller without <code>--host</code>.', {
            code: <code className="whitespace-nowrap" />,
          })}
        </p>
      )}
      <div className="flex flex-wrap gap-1.5">
        <ControlButton control="room.lock" bare={bare} />
        <ControlButton control="room.hideCode" bare={bare} />
      </div>
    </>
  );
}
