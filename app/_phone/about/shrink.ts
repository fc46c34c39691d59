import { msg } from '@/lib/language/words';
import { MAX_PHOTO_BYTES } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';

/** In pixels. */
const SIDE = 384;
const QUALITIES = [0.8, 0.6, 0.4, 0.2, 0.05];

const UNREADABLE = new Refusal('bad-file', msg('This phone could not read that picture. Try another.'));

/** The square at its middle, upright and small. A canvas holds only pixels, so the place and the camera stay behind. */
export async function shrink(file: File): Promise<Blob | Refusal> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  const read = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
  });
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
  const pen = canvas.getContext('2d');
  const { naturalWidth: width, naturalHeight: height } = image;
  if (read && pen) {
    const scale = SIDE / Math.min(width, height);
    // JPEG would make what is transparent black.
    pen.fillStyle = '#fff';
    pen.fillRect(0, 0, SIDE, SIDE);
    // eslint-disable-next-line showcaller/floor -- A browser without it ignores it.
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(image, (SIDE - width * scale) / 2, (SIDE - height * scale) / 2, width * scale, height * scale);
  }
  URL.revokeObjectURL(image.src);
  if (!read || !pen) return UNREADABLE;
  for (const quality of QUALITIES) {
    const photo = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', quality));
    if (photo && photo.size <= MAX_PHOTO_BYTES) return photo;
  }
  return UNREADABLE;
}
