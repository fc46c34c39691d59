import { useState } from 'react';
import { useDesk } from './use-desk';

/** For buttons in a dialog, which covers the place where the console says why something was refused. */
export function useSubmit() {
  const { desk } = useDesk();
  const [problem, setProblem] = useState<string | null>(null);
  const send = (action: string, params: object = {}) => void desk.submit(action, params).then(setProblem);
  return { send, problem };
}
