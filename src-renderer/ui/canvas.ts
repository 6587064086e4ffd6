/** A canvas in memory, which is quicker to read back than one on the graphics card. */
export function drawingContext(width: number, height = width): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  return context;
}

export const base64Of = ({ canvas }: CanvasRenderingContext2D, type: 'png' | 'jpeg'): string =>
  canvas.toDataURL(`image/${type}`).replace(/^.*?,/, '');

/** Undefined if it cannot be read. Unlike `decode`, this also settles in a window that is never shown. */
export const loaded = (image: HTMLImageElement): Promise<HTMLImageElement | undefined> =>
  new Promise((resolve) => {
    const settle = () => resolve(image.naturalWidth ? image : undefined);
    if (image.complete) settle();
    else for (const event of ['load', 'error']) image.addEventListener(event, settle, { once: true });
  });

export const imageAt = (src: string) => loaded(Object.assign(new Image(), { src }));
