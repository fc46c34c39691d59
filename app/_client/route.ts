import { tidyCode } from '@/lib/room/code';

export interface RoomRoute {
  params: Promise<{ code: string }>;
}

export const codeOf = async ({ params }: RoomRoute): Promise<string> => tidyCode((await params).code);
