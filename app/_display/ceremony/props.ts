import type { CeremonyView, DisplayView } from '@/lib/protocol';

/** One kind of scene, with the parts of the display's view that it also needs. */
export type SceneProps<Kind extends CeremonyView['kind'], Also extends keyof DisplayView = never> = CeremonyView & {
  kind: Kind;
} & Pick<DisplayView, Also>;
