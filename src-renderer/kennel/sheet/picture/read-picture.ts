import { PORTRAIT_SIDE } from '@houndmaster/rules/model/portraits';
import { checkFileSize } from '@houndmaster/rules/limits';
import { refuse } from '@houndmaster/rules/refusal';
import { figure } from '@houndmaster/rules/words';
import { drawingContext, imageAt } from '../../../ui/canvas';

const MOST_BYTES = 30 * 1024 * 1024;
const MOST_PIXELS = 64_000_000;
const LEAST_SIDE = 32;
/** Enough to crop a quarter of it at full sharpness. */
const WORKING_SIDE = 4 * PORTRAIT_SIDE;

/** How a PNG, a JPEG and a WebP begin, since a file's name may be wrong. */
const SIGNATURE = /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s;

const dataUrlOf = (file: File) =>
  new Promise<string>((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result));
    reader.readAsDataURL(file);
  });

/** The picture upright, on white and scaled down. Only its pixels are kept, so it has no metadata. */
export async function readPicture(file: File): Promise<HTMLCanvasElement> {
  const { name } = file;
  const damaged = () => refuse(`${name} is damaged or cut short, and cannot be read as a picture.`);
  checkFileSize(name, file.size, MOST_BYTES);
  const start = await file
    .slice(0, 12)
    .arrayBuffer()
    .catch(() => refuse(`${name} could not be read.`));
  if (!SIGNATURE.test(String.fromCharCode(...new Uint8Array(start))))
    refuse(`${name} is not a PNG, JPEG or WebP picture. Save it as one of those first.`);
  // An image element learns a picture's size without unpacking it.
  const { naturalWidth: width, naturalHeight: height } = (await imageAt(await dataUrlOf(file))) ?? damaged();
  const size = `${name} is ${figure(width)} by ${figure(height)} pixels`;
  if (width * height > MOST_PIXELS)
    refuse(`${size}. A portrait is made from at most ${MOST_PIXELS / 1e6} megapixels.`);
  const scale = Math.min(
    1,
    WORKING_SIDE / Math.min(width, height),
    (4 * WORKING_SIDE) / Math.max(width, height),
  );
  if (Math.min(width, height) * scale < LEAST_SIDE)
    refuse(`${size}, which is too small or too narrow for a portrait.`);
  const bitmap = await createImageBitmap(file).catch(damaged);
  const context = drawingContext(Math.round(width * scale), Math.round(height * scale));
  const { canvas } = context;
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return canvas;
}

/** A square of the picture, in its pixels. */
export interface Crop {
  left: number;
  top: number;
  side: number;
}

export async function croppedJpeg(
  picture: HTMLCanvasElement,
  { left, top, side }: Crop,
): Promise<Uint8Array<ArrayBuffer>> {
  const context = drawingContext(PORTRAIT_SIDE);
  context.drawImage(picture, left, top, side, side, 0, 0, PORTRAIT_SIDE, PORTRAIT_SIDE);
  const jpeg = await new Promise<Blob | null>((resolve) =>
    context.canvas.toBlob(resolve, 'image/jpeg', 0.82),
  );
  return new Uint8Array((await jpeg?.arrayBuffer()) ?? new ArrayBuffer(0));
}
