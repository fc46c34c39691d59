import type { QuizmasterView } from '@/lib/protocol';
import type { Question } from '@/lib/questions/question';
import { spoken } from '@/lib/questions/spoken';
import { kept } from '../_client/kept';
import { useLink } from '../_client/use-link';
import { FitText } from '../_ui/fit-text';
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
          aria-label="Note"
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

export function Card({ prompt: { question, lettered, next } }: { prompt: Prompt }) {
  const listed = lettered && question?.options;
  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col gap-2 roomy:gap-4">
      <section aria-label="Question" className="card flex min-h-0 flex-1 flex-col gap-2 p-3 roomy:p-6">
        <FitText max={56} min={13} align="start" className="flex-[3_1_0] leading-[1.15] font-bold">
          {question ? (listed ? question.text : spoken(question)) : 'There is no question to show. Read your own.'}
        </FitText>
        {listed ? (
          <OptionList question={question} size={40} roomy />
        ) : (
          <FitText max={56} min={13} align="start" className="text-good flex-[1.2_1_0] leading-[1.1] font-extrabold">
            {question?.answer}
          </FitText>
        )}
        {question && <Extras question={question} />}
      </section>
      {next && (
        <section
          aria-label="Next question"
          className="card text-mist flex h-[17%] items-center gap-3 px-3 py-1 roomy:px-6"
        >
          <h2 className="caption text-xs">Next</h2>
          <p dir="auto" className="roomy:line-clamp-3 roomy:text-2xl line-clamp-2 min-w-0 leading-tight wrap-anywhere">
            {spoken(next)} <b className="text-white">{next.answer}</b>
          </p>
        </section>
      )}
    </div>
  );
}
