import type { ComponentType } from 'react';
import { useDownload } from '../_client/use-download';

/** A part that many phones never need, so its code comes when it is first shown. */
export function fetched<Props extends object>(download: () => Promise<ComponentType<Props>>) {
  return function Fetched(props: Props) {
    const Part = useDownload('part', download);
    return Part && <Part {...props} />;
  };
}
