import { useEffect, useEffectEvent, useState } from 'react';
import { msg, type Words } from '@/lib/language/words';
import type { ClaimStatus, Joining } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import { rich, t } from '../_language/say';
import { speak } from '../_language/speech';
import { Button } from '../_ui/button';
import { Notice } from '../_ui/notice';
import { Problem } from '../_ui/problem';
import { JoinByCode, JoinForm } from './join-form';
import { followClaim, keptClaim, lookUp, type Claim } from './joining';

const ASK_EVERY = 1000;

const REFUSED = msg('The host did not give you that seat. Speak to them, or join under another name.');

interface Props {
  code: string;
  claim: Claim;
  /** `note` says why there is no seat, unless they withdrew. */
  onSettled: (note: Words | null) => void;
}

function AwaitHost({ code, claim, onSettled }: Props) {
  const [problem, setProblem] = useState<Words | null>(null);

  function hear(answer: ClaimStatus['status'] | Refusal, note: Words | null) {
    setProblem(answer instanceof Refusal ? answer.message : null);
    if (answer === 'approved' || answer === 'refused') onSettled(answer === 'refused' ? note : null);
  }

  const heard = useEffectEvent(hear);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | null = setTimeout(() => void ask());
    async function ask() {
      const answer = await followClaim(code, claim);
      if (timer === null) return;
      timer = setTimeout(() => void ask(), ASK_EVERY);
      heard(answer, REFUSED);
    }
    return () => {
      clearTimeout(timer ?? undefined);
      timer = null;
    };
  }, [code, claim]);

  return (
    <Notice title={t('Tell the host this number')}>
      <p role="status" className="headline text-gold text-7xl tabular-nums">
        {claim.number}
      </p>
      <p className="text-mist text-lg wrap-anywhere">
        {rich('Once they approve, you carry on here as <b>{name}</b>, with your seat and score.', {
          name: claim.name,
          b: <bdi className="font-bold text-white" />,
        })}
      </p>
      <Problem>{problem}</Problem>
      <Button
        look="quiet"
        size="medium"
        onClick={() => void followClaim(code, claim, 'DELETE').then((answer) => hear(answer, null))}
      >
        {t('Cancel')}
      </Button>
    </Notice>
  );
}

/** A phone without a token. `onEntered` is called when one may have been kept. */
export function Entrance({ code, note, onEntered }: { code: string; note: Words | null; onEntered: () => void }) {
  const [claim, setClaim] = useState(() => keptClaim(code));
  const [said, setSaid] = useState(note);
  const [found, setFound] = useState<Joining | Refusal | null>(null);
  // The form does not wait for this, so that a slow link delays nobody's typing.
  useEffect(() => void lookUp(code).then(setFound), [code]);
  useEffect(() => void (found && 'language' in found && speak(found.language)), [found]);
  // A refusal may mean that the host has changed how people get names, or that a name on the list has just gone.
  const lookAgain = () => void lookUp(code).then((now) => now instanceof Refusal || setFound(now));

  function moveOn(why: Words | null) {
    setSaid(why);
    setClaim(keptClaim(code));
    onEntered();
  }

  if (found instanceof Refusal && found.code === 'unknown-room')
    return <JoinByCode tried={code} note={note ?? found.message} />;
  if (claim) return <AwaitHost code={code} claim={claim} onSettled={moveOn} />;
  const joining = found instanceof Refusal ? null : found;
  return <JoinForm code={code} joining={joining} note={said} onSent={() => moveOn(null)} onRefused={lookAgain} />;
}
