// Where everything stands on a face of a card.
import { saveNames } from '@houndmaster/rules/kennel/stats';
import { traitIds } from '@houndmaster/rules/model/vocabulary';
import type { Card } from '@houndmaster/rules/print/card';
import { figuresText, savesText } from '@houndmaster/rules/print/card-words';
import { capitalised } from '@houndmaster/rules/words';
import { BACK, FACE, FRONT, type CardFace } from './faces';
import { BODY, FINE, widthIn, type SetName } from './measure-text';
import { Plate } from './plate';

const { width, height, left, right } = FACE;
const ACROSS = right - left;
const FRONT_LINES = { top: 161, height: 106, widestPitch: 18 };
const BACK_TYPE = { ...BODY, pitch: 14 };
const PENCIL_GAP = ' '.repeat(11);

type Front = Extract<CardFace, { side: 'front' }>;

function writeName(plate: Plate, { text, size }: SetName, x: number, room: number): void {
  if (text.includes('\n')) plate.write(text, x, 20, 'label', size, room / 2 - 1);
  else plate.write(text, x, 18, 'label', size, room);
}

function boxFigures(plate: Plate, { boxes }: Front): void {
  let x = FRONT.boxesAt;
  for (const { label, text, size, width } of boxes) {
    plate.ink.box('rule', x, 21, width, 29);
    plate.align(0.5, label, x + width / 2, 21.5, 'plain', FINE.plain, 11);
    plate.align(0.5, text, x + width / 2, 31, 'strong', size, 19);
    x += width + 4;
  }
}

function frontHead(plate: Plate, face: Front): void {
  const { card, name, byline, boxes } = face;
  const { beside } = FRONT;
  const { likeness, statistics, nerve } = card;
  plate.picture({
    likeness: likeness ?? { build: 'mongrel' },
    faint: !likeness,
    x: left + 47,
    y: 21,
    height: 67,
  });
  writeName(plate, name, beside, 30);
  plate.write(likeness ? byline : `Master${PENCIL_GAP.repeat(4)}Breed`, beside, 49, 'aside', BODY.aside, 15);
  if (!likeness)
    plate.ink
      .line('ruling', beside, 46, FRONT.boxesAt - beside - 8)
      .line('ruling', beside, 62, right - beside);
  boxFigures(plate, face);
  const figures = [
    ...statistics.filter(([label]) => !boxes.some((box) => box.label === label)),
    ['Nerve in a fight', nerve.inFight],
  ];
  const text = likeness
    ? [figuresText(figures), `Saves: ${savesText(card)}`]
    : [figures.map(([label]) => label).join(PENCIL_GAP), `Saves: ${saveNames.join(PENCIL_GAP)}`];
  plate.write(text.join('\n'), beside, 64, 'plain', FINE.plain, FINE.pitch);
}

function front(plate: Plate, face: Front): void {
  const { card, note, lines, margin } = face;
  frontHead(plate, face);
  plate
    .write('Wounds', left, 90, 'label', FINE.label, FINE.pitch)
    .ink.tickBoxes(left + 48, 92, ACROSS - 56 - widthIn.strong(card.work, FINE.plain), card.hp);
  plate.align(1, card.work, right, 90.5, 'strong', FINE.plain, FINE.pitch);
  plate.ink.line('rule', left, 105, ACROSS).line('hairline', left, 160, ACROSS);
  if (card.orders.rows.length) plate.orders(card.orders, left, 107);
  const noteTop = 107 + ((FRONT.noteLines - note.text.split('\n').length) * FINE.pitch) / 2;
  plate.write(
    note.text,
    note.left,
    noteTop,
    card.orders.warning ? 'strong' : 'plain',
    FINE.plain,
    FINE.pitch,
  );

  const ruled = Math.max(lines.length, FRONT_LINES.height / FRONT_LINES.widestPitch);
  const pitch = FRONT_LINES.height / ruled;
  plate.lines(lines, left, FRONT_LINES.top, margin, { ...FINE, pitch });
  for (let line = lines[0]?.text ? lines.length : 0; line < ruled - 1; line++)
    plate.ink.line('ruling', left, FRONT_LINES.top + (line + 1) * pitch - 2, ACROSS);
}

function traits(plate: Plate, card: Card): void {
  for (const [index, trait] of traitIds.entries()) {
    const [x, y] = [left + (index % 2) * 224, 50 + Math.floor(index / 2) * 15];
    plate.write(`${capitalised(trait)} ${card.traits[index] ?? ''}`, x, y, 'label', BODY.label, 15);
    plate.ink.pips(x + 112, y + 8, card.traits[index] ?? 0);
  }
  plate.ink.line('hairline', left, 83, ACROSS);
}

function back(plate: Plate, face: Exclude<CardFace, { side: 'front' }>): void {
  const { card, name, lines } = face;
  const isFirst = face.side === 'back';
  const [top, ruled] = isFirst ? [85, BACK.lines] : [52, BACK.furtherLines];
  writeName(plate, name, left, 28);
  plate.align(
    1,
    isFirst ? card.life || 'Pack and past' : `Card ${face.number}`,
    right,
    27,
    'aside',
    BODY.aside,
  );
  plate.ink.line('rule', left, 47, ACROSS);
  if (isFirst) traits(plate, card);
  plate.lines(lines, left, top, BACK.margin, BACK_TYPE);
  for (let line = 0; line < ruled; line++)
    if (!lines[line]?.text)
      plate.ink.line(
        'ruling',
        left + BACK.margin,
        top + (line + 1) * BACK_TYPE.pitch - 1,
        ACROSS - BACK.margin,
      );
  const { otherwise } = card.nerve;
  const checks = `A d12 at or under the trait passes a check. ${otherwise && `Out of a fight, its nerve holds on ${otherwise}.`}`;
  if (isFirst) plate.write(checks, left, 254, 'plain', FINE.plain, FINE.pitch);
}

export function cardPlate(face: CardFace): Plate {
  const plate = new Plate();
  plate.ink.frame(13, width, height);
  if (face.side === 'front') front(plate, face);
  else back(plate, face);
  return plate;
}
