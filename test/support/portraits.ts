import { PORTRAIT_SIDE } from '@houndmaster/rules/model/portraits';

/** The frame of a JPEG, which is all that the back end reads. Each `seed` gives another. */
export function jpegFrame(seed, side = PORTRAIT_SIDE) {
  const size = [side >> 8, side & 255];
  return Uint8Array.from([
    0xff,
    0xd8,
    0xff,
    0xc0,
    0,
    8,
    8,
    ...size,
    ...size,
    1,
    ...Buffer.from(`picture ${seed}`),
    0xff,
    0xd9,
  ]);
}

/** Runs in the page: a real picture with noise in it, so that it is as large as a photograph. */
export async function noisyPicture([width, height, type]) {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  for (let blot = 0; blot < 1500; blot++) {
    context.fillStyle = `hsl(${Math.random() * 60} 40% ${Math.random() * 100}%)`;
    context.fillRect(Math.random() * width, Math.random() * height, width / 30, height / 30);
  }
  return new Uint8Array(await (await canvas.convertToBlob({ type, quality: 0.82 })).arrayBuffer());
}

/** Gives each of these dogs a portrait of its own, in the running app. */
export const givePortraits = (app, ids) =>
  app.page.evaluate(`(async () => {
    for (const id of ${JSON.stringify(ids)}) {
      const bytes = await (${noisyPicture})([${PORTRAIT_SIDE}, ${PORTRAIT_SIDE}, 'image/jpeg']);
      const { value: portrait, error } = await houndmaster.request('portrait.add', bytes);
      if (error) throw new Error(error);
      await houndmaster.request('play.run', { name: 'dog.setPicture', input: { id, portrait } });
    }
  })()`);
