import { PORTRAIT_SIDE, portraitUrl, type Portraits } from '@houndmaster/rules/model/portraits';
import type { Printout } from '@houndmaster/rules/print/printout';
import { base64Of, drawingContext, imageAt } from '../../ui/canvas';

const MOST_REMEMBERED = 500;
/** A printer's dots spread, so a picture's middle grey is lifted to this. */
const MIDDLE_GREY = 0.55;

/** For each grey of a picture, the one to print: the range is stretched, and a dark picture is lightened. */
function toneCurve(counts: Uint32Array): number[] {
  const greyAt = (share: number) => {
    let darker = 0;
    return counts.findIndex((count) => (darker += count) >= share * PORTRAIT_SIDE ** 2);
  };
  const [black, white] = [Math.min(greyAt(0.01), 64), Math.max(greyAt(0.99), 128)];
  const stretched = (grey: number) => Math.min(1, Math.max(0, (grey - black) / (white - black)));
  const middle = Math.min(MIDDLE_GREY, Math.max(0.2, stretched(greyAt(0.5))));
  const gamma = Math.log(MIDDLE_GREY) / Math.log(middle);
  return Array.from(counts, (_, grey) => 255 * stretched(grey) ** gamma);
}

async function inGrey(base64: string): Promise<string> {
  const image = await imageAt(portraitUrl(base64));
  if (!image) return '';
  const context = drawingContext(PORTRAIT_SIDE);
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, PORTRAIT_SIDE, PORTRAIT_SIDE);
  const { data } = pixels;
  const counts = new Uint32Array(256);
  for (let at = 0; at < data.length; at += 4) {
    data[at + 1] =
      0.3 * (data[at] as number) + 0.59 * (data[at + 1] as number) + 0.11 * (data[at + 2] as number);
    (counts[data[at + 1] as number] as number)++;
  }
  const curve = toneCurve(counts);
  for (let at = 0; at < data.length; at += 4)
    data[at] = data[at + 1] = data[at + 2] = curve[data[at + 1] as number] as number;
  context.putImageData(pixels, 0, 0);
  return base64Of(context, 'jpeg');
}

const made = new Map<string, string>();

/** The printout with its portraits made ready for black and white. One that cannot be read gives way to the outline. */
export async function withGreyPortraits(printout: Printout): Promise<Printout> {
  const portraits: Portraits = {};
  for (const [key, base64] of Object.entries(printout.portraits)) {
    if (made.size > MOST_REMEMBERED) made.clear();
    portraits[key] = made.get(key) ?? (await inGrey(base64));
    made.set(key, portraits[key]);
  }
  return { ...printout, portraits };
}
