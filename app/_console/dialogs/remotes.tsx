import { useEffect, useState } from 'react';
import { Refusal } from '@/lib/refusal';
import { rich, t } from '../../_language/say';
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
      <ToCopy label={t('The quizmaster’s link')} value={link} />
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
    <SettingGroup title={t('The quizmaster’s tablet')}>
      <p>
        {t(
          'Whoever scans this code sees the questions and their answers, and can judge them. They can do nothing else.',
        )}
      </p>
      <div className="my-3 flex flex-wrap items-center gap-2">
        <Button onClick={() => setShown(shown === generation ? null : generation)}>
          {shown === generation ? t('Hide the QR code') : t('Show the QR code')}
        </Button>
        <Button look={revoking ? 'alert' : 'plain'} onClick={revoke} onBlur={() => setRevoking(false)}>
          {revoking ? t('Yes, shut every tablet out') : t('Revoke the link')}
        </Button>
        <p role="status" className={tablets > 0 ? 'text-good text-sm font-bold' : 'text-mist text-sm'}>
          {tablets > 0
            ? t('{count, plural, one {# tablet} other {# tablets}} connected', { count: tablets })
            : t('No tablet is connected')}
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
    <SettingGroup title={t('Stream Deck')}>
      <p className="mb-3">
        {rich(
          'In Bitfocus Companion, add a Generic HTTP connection, and give a button a POST to an action such as <code>room.next</code>. The <a>OpenAPI description</a> lists them all. Whoever has the header can run the room.',
          { code: <code />, a: <a href="/api/openapi.json" target="_blank" className="underline" /> },
        )}
      </p>
      {shown ? (
        <Secret>
          {/* eslint-disable showcaller/prose -- Companion calls its fields this. */}
          <div translate="no">
            <ToCopy label="Base URL" value={`${address}/api/rooms/${code}/actions/`} />
            <ToCopy label="header input(JSON)" value={`{"Authorization": "Bearer ${kept(`operator.${code}`)}"}`} />
          </div>
          {/* eslint-enable showcaller/prose */}
        </Secret>
      ) : (
        <Button onClick={() => setShown(true)}>{t('Show what to paste')}</Button>
      )}
    </SettingGroup>
  );
}

export function Remotes() {
  return (
    <div className="grid grid-cols-1 gap-x-10 md:grid-cols-2">
      <Quizmaster />
      <div>
        <SettingGroup title={t('Presentation clicker')}>
          <p>
            {rich(
              '<key></key> moves the show on. It never judges an answer or chooses for anyone, and the foot of the console says when it is waiting for you to.',
              { key: <KeyOf control="room.next" /> },
            )}
          </p>
        </SettingGroup>
        <StreamDeck />
      </div>
    </div>
  );
}
