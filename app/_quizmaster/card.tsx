import type { QuizmasterView } from '@/lib/protocol';
import type { Question } from '@/lib/questions/question';
import { spoken } from '@/lib/questions/spoken';
import { say, t } from '../_language/say';
import { kept } from '../_client/kept';
import { useLink } from '../_client/use-link';
import { FitText } from '../_ui/fit-text';
import { FitMaths, Maths } from '../_ui/maths/maths';
import { MediaPreview } from '../_ui/media-preview';
import { OptionList } from '../_ui/option-list';

export type Prompt = NonNullable<QuizmasterView['prompt']>;

function Extras({ question: { note, media } }: { question: Question }) {
  const { code } = useLink();
  if (!note && !media) return null;
  return (
    <div className="flex min-h-0 flex-[1_1_0] items-center gap-4">
      {media && (
        <MediaPreview
          media={media}
          path={`/rooms/${code}/media/${media.id}`}
          secret={kept(`quizmaster.${code}`)}
          className="h-full max-w-[40%]"
        />
      )}
      {note && (
        <aside
          aria-label={t('noun|Note')}
          tabIndex={0}
          dir="auto"
          className="text-gold roomy:text-2xl max-h-full min-w-0 flex-1 overflow-y-auto leading-tight font-semibold wrap-anywhere"
        >
          {note}
        </aside>
      )}
    </div>
  );
}

/** A written answer that waits for its mark, under the right one. */
function Marking({
  marking: { question, expected, answer, count, proposal },
}: {
  marking: NonNullable<Prompt['marking']>;
}) {
  return (
    <section aria-label={t('To mark')} className="card border-gold! flex min-h-0 flex-1 flex-col gap-1 p-3 roomy:p-6">
      <FitMaths max={24} min={10} align="start" className="text-mist flex-1 leading-tight font-semibold">
        {question}
      </FitMaths>
      <FitMaths max={40} min={12} align="start" className="text-good flex-1 leading-none font-extrabold">
        {expected}
      </FitMaths>
      <FitText max={56} min={12} align="start" className="text-gold flex-[1.5] leading-none font-extrabold">
        {t('“{text}”', { text: answer })}
      </FitText>
      <p className="text-sm roomy:text-xl">
        {t(
          '{count, plural, other {From #.}} {proposal, select, right {The proposal is right.} half {The proposal is half.} other {The proposal is wrong.}}',
          { count, proposal },
        )}
      </p>
    </section>
  );
}

export function Card({ prompt: { question, lettered, next, marking } }: { prompt: Prompt }) {
  const listed = lettered && question?.options;
  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col gap-2 roomy:gap-4">
      <section
        aria-label={t('Question')}
        hidden={marking !== null && !question}
        className="card flex min-h-0 flex-1 flex-col gap-2 p-3 roomy:p-6"
      >
        <FitMaths max={56} min={13} align="start" className="flex-[3_1_0] leading-[1.15] font-bold">
          {question
            ? listed
              ? question.text
              : spoken(question, say)
            : t('There is no question to show. Read your own.')}
        </FitMaths>
        {listed ? (
          <OptionList question={question} size={40} roomy />
        ) : (
          <FitMaths max={56} min={13} align="start" className="text-good flex-[1.2_1_0] leading-[1.1] font-extrabold">
            {question?.answer}
          </FitMaths>
        )}
        {question?.explanation && (
          <FitMaths max={28} min={11} align="start" className="text-mist flex-[1_1_0] leading-tight font-semibold">
            {question.explanation}
          </FitMaths>
        )}
        {question && <Extras question={question} />}
      </section>
      {marking && <Marking marking={marking} />}
      {next && (
        <section
          aria-label={t('Next question')}
          className="card text-mist flex h-[17%] items-center gap-3 px-3 py-1 roomy:px-6"
        >
          <h2 className="caption text-xs">{t('next question|Next')}</h2>
          <p dir="auto" className="roomy:line-clamp-3 roomy:text-2xl line-clamp-2 min-w-0 leading-tight wrap-anywhere">
            <Maths>{spoken(next, say)}</Maths>{' '}
            <b className="text-white">
              <Maths>{next.answer}</Maths>
            </b>
          </p>
        </section>
      )}
    </div>
  );
}
