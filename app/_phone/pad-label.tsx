import { FitText } from '../_ui/fit-text';

/** The word on a huge button. It shrinks where a language has a longer one. */
export const PadLabel = ({ children }: { children: string }) => (
  <FitText max={60} min={24} className="headline mx-4 h-16">
    {children}
  </FitText>
);
