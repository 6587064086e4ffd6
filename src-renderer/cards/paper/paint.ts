// Cards and tokens as PNGs, for a phone or a virtual tabletop. Portraits keep their colour here.
import type { Likeness } from '@houndmaster/rules/kennel/looks';
import { PORTRAIT_SIDE, portraitUrl, type Portraits } from '@houndmaster/rules/model/portraits';
import type { Card } from '@houndmaster/rules/print/card';
import type { CardImage } from '@houndmaster/rules/print/printout';
import { base64Of, drawingContext, imageAt } from '../../ui/canvas';
import { outlines } from '../../ui/outlines';
import { cardPlate } from './card-plate';
import { FACE, facesOf } from './faces';
import { INK_SCALE, penList } from './ink';
import { fontOf } from './measure-text';
import { baselineOf, outlinePlace, squareOf, type Picture, type Plate, type TextBlock } from './plate';

type Context = CanvasRenderingContext2D;

/** 240 pixels to the inch. */
const CARD_SCALE = 2.5;
const TOKEN = { side: PORTRAIT_SIDE, ring: 22, paper: '#f6efe0', ink: '#2a2018', accent: '#7a1c1c' };

function paintInk(context: Context, { ink }: Plate): void {
  context.save();
  context.scale(1 / INK_SCALE, 1 / INK_SCALE);
  Object.assign(context, { lineCap: 'round', lineJoin: 'round' });
  for (const [pen, { width, stroke, fill }] of penList) {
    const path = new Path2D(ink.paths[pen]);
    Object.assign(context, {
      lineWidth: width * INK_SCALE,
      strokeStyle: stroke,
      fillStyle: fill ?? 'transparent',
    });
    context.fill(path);
    context.stroke(path);
  }
  context.restore();
}

function paintOutline(context: Context, picture: Picture): void {
  const { left, top, scale } = outlinePlace(picture);
  context.save();
  context.transform(scale, 0, 0, scale, left, top);
  context.fill(new Path2D(outlines[picture.likeness.build]), 'evenodd');
  context.restore();
}

function paintText(context: Context, block: TextBlock): void {
  context.font = fontOf(block.style, block.size);
  for (const [index, line] of block.text.split('\n').entries())
    context.fillText(line, block.x, baselineOf(block, index));
}

function paintFace(plate: Plate, portrait?: HTMLImageElement): string {
  const context = drawingContext(FACE.width * CARD_SCALE, FACE.height * CARD_SCALE);
  context.scale(CARD_SCALE, CARD_SCALE);
  context.fillStyle = '#fff';
  context.fillRect(0, 0, FACE.width, FACE.height);
  Object.assign(context, { fillStyle: '#000', textRendering: 'geometricPrecision' });
  paintInk(context, plate);
  for (const picture of plate.pictures) {
    const { left, top, side } = squareOf(picture);
    if (!portrait) paintOutline(context, picture);
    else {
      context.drawImage(portrait, left, top, side, side);
      context.strokeRect(left, top, side, side);
    }
  }
  for (const block of plate.texts) paintText(context, block);
  return base64Of(context, 'png');
}

function paintToken(likeness: Likeness, portrait?: HTMLImageElement): string {
  const { side, ring, paper, ink, accent } = TOKEN;
  const context = drawingContext(side);
  const circle = new Path2D();
  circle.arc(side / 2, side / 2, (side - ring) / 2, 0, 2 * Math.PI);
  context.save();
  context.clip(circle);
  context.fillStyle = paper;
  context.fill(circle);
  context.fillStyle = ink;
  if (portrait) context.drawImage(portrait, 0, 0, side, side);
  else paintOutline(context, { likeness, x: side / 2, y: side * 0.24, height: side * 0.49 });
  context.restore();
  Object.assign(context, { lineWidth: ring, strokeStyle: accent });
  context.stroke(circle);
  return base64Of(context, 'png');
}

/** The fonts must have been loaded. */
export async function cardImages(card: Card, portraits: Portraits): Promise<CardImage[]> {
  const { likeness } = card;
  const stored = portraits[likeness?.portrait ?? ''];
  const portrait = stored ? await imageAt(portraitUrl(stored)) : undefined;
  const faces = facesOf(card).flatMap((sides, index) =>
    (['front', 'back'] as const)
      .filter((side) => !index || sides[side].lines.length)
      .map((side) => ({
        part: index ? `card ${index + 1} ${side}` : side,
        base64: paintFace(cardPlate(sides[side]), portrait),
      })),
  );
  return likeness ? [...faces, { part: 'token', base64: paintToken(likeness, portrait) }] : faces;
}
