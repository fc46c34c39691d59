import { useEffect, useState } from 'react';
import { Refusal } from '@/lib/refusal';
import { countOf } from '@/lib/words';
import { callApi } from '../../_client/api';
import { kept } from '../../_client/kept';
import { Button } from '../../_ui/button';
import { Problem } from '../../_ui/problem';
import { QrCode } from '../../_ui/qr-code';
import { KeyOf } from '../keycap';
import { Secret } from '../secret';
import { SettingGroup } from '../setting';
import { useDesk } from '../use-desk';

function ToCopy({ label, value }: { label: string; value: string }) {
  return (
    <label className="mb-2 flex flex-col gap-1 text-sm">
      {label}
      <input readOnly value={value} onFocus={(event) => event.target.select()} className="field w-full" />
    </label>
  );
}

function QuizmasterLink() {
  const { address, code } = useDesk().view;
  const [answer, setAnswer] = useState<{ key: string } | Refusal | null>(null);
  useEffect(() => {
    void callApi<{ key: string }>(`/rooms/${code}/quizmaster`, { key: kept(`operator.${code}`) }).then(setAnswer);
  }, [code]);
  if (!answer || answer instanceof Refusal) return <Problem>{answer?.message ?? null}</Problem>;
  const link = `${address}/quizmaster/${code}#key=${answer.key}`;
  return (
    <>
      <ToCopy label="The quizmaster’s link" value={link} />
      <QrCode url={link} className="size-56 rounded-lg" />
    </>
  );
}

function Quizmaster() {
  const { desk, view } = useDesk();
  const { generation, tablets } = view.quizmaster;
  // Whoever was shut out may still be looking, so a new link starts hidden too.
  const [shown, setShown] = useState<number | null>(null);
  const [revoking, setRevoking] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  function revoke() {
    if (revoking) void desk.submit('room.revokeQuizmaster', {}).then(setProblem);
    setRevoking(!revoking);
  }

  return (
    <SettingGroup title="The quizmaster’s tablet">
      <p>Whoever scans this code sees the questions and their answers, and can judge them. They can do nothing else.</p>
      <div className="my-3 flex flex-wrap items-center gap-2">
        <Button onClick={() => setShown(shown === generation ? null : generation)}>
          {shown === generation ? 'Hide the QR code' : 'Show the QR code'}
        </Button>
        <Button look={revoking ? 'alert' : 'plain'} onClick={revoke} onBlur={() => setRevoking(false)}>
          {revoking ? 'Yes, shut every tablet out' : 'Revoke the link'}
        </Button>
        <p role="status" className={tablets > 0 ? 'text-good text-sm font-bold' : 'text-mist text-sm'}>
          {tablets > 0 ? `${countOf(tablets, 'tablet')} connected` : 'No tablet is connected'}
        </p>
      </div>
      <Problem>{problem}</Problem>
      {shown === generation && (
        <Secret>
          <QuizmasterLink />
        </Secret>
      )}
    </SettingGroup>
  );
}

function StreamDeck() {
  const { address, code } = useDesk().view;
  const [shown, setShown] = useState(false);
  return (
    <SettingGroup title="Stream Deck">
      <p className="mb-3">
        In Bitfocus Companion, add a Generic HTTP connection, and give a button a POST to an action such as{' '}
        <code>room.next</code>. The{' '}
        <a href="/api/openapi.json" target="_blank" className="underline">
          OpenAPI description
        </a>{' '}
        lists them all. Whoever has the header can run the room.
      </p>
      {shown ? (
        <Secret>
          <ToCopy label="Base URL" value={`${address}/api/rooms/${code}/actions/`} />
          <ToCopy label="header input(JSON)" value={`{"Authorization": "Bearer ${kept(`operator.${code}`)}"}`} />
        </Secret>
      ) : (
        <Button onClick={() => setShown(true)}>Show what to paste</Button>
      )}
    </SettingGroup>
  );
}

export function Remotes() {
  return (
    <div className="grid grid-cols-1 gap-x-10 md:grid-cols-2">
      <Quizmaster />
      <div>
        <SettingGroup title="Presentation clicker">
          <p>
            <KeyOf control="room.next" /> moves the show on. It never judges an answer or chooses for anyone, and the
            foot of the console says when it is waiting for you to.
          </p>
        </SettingGroup>
        <StreamDeck />
      </div>
    </div>
  );
}
