// Shares what a card says among its faces. What the front cannot hold goes on the back, and then on further cards.
import { explainedIn, type Card } from '@houndmaster/rules/print/card';
import { memoriesText } from '@houndmaster/rules/print/card-words';
import { chunks, linesOf, resumed, wrap, type Line, type Passage } from '@houndmaster/rules/print/flow';
import { BODY, FINE, oneLine, setName, widthIn, type SetName } from './measure-text';
import { ordersWidth } from './plate';

export const FACE = { width: 480, height: 288, left: 26, right: 454 };
export const FRONT = { beside: 126, boxesAt: 315, lines: 9, noteLines: 4 };
export const BACK = { margin: 66, lines: 12, furtherLines: 15 };

const WIDTH = FACE.right - FACE.left;
const [LEAST_MARGIN, MOST_MARGIN] = [48, 116];
const BACK_NAME_WIDTH = 300;

/** The statistics that are boxed, and how wide each box is. */
const boxWidths: Record<string, number> = { AC: 36, hp: 38, Bite: 57, Damage: 57 };
const BOX_PADDING = 5;

/** A figure is as large as its box allows. One that would be too small is cut short, and `whole` then has it. */
const boxesOf = ({ statistics }: Card) =>
  statistics.flatMap(([label, value]) => {
    const width = boxWidths[label];
    if (!width) return [];
    const fitting = Math.floor((width - BOX_PADDING) / widthIn.strong(value || '0', 1));
    const size = Math.max(FINE.plain, Math.min(18, fitting));
    return {
      label,
      width,
      size,
      ...oneLine(value, width - BOX_PADDING, (text) => widthIn.strong(text, size)),
    };
  });

interface Front {
  side: 'front';
  byline: string;
  boxes: ReturnType<typeof boxesOf>;
  /** What stands beside the dice of its orders. */
  note: { text: string; left: number };
  margin: number;
}

export type CardFace = { card: Card; name: SetName; lines: Line[] } & (
  Front | { side: 'back' } | { side: 'further'; number: number }
);

type Column = Parameters<typeof linesOf>[1];

const columnAt = (margin: number, { measure }: typeof BODY): Column => ({
  margin: margin - 4,
  width: WIDTH - margin - 2,
  measure,
});
const backColumn = columnAt(BACK.margin, BODY);

const note = (label: string, text = ''): Line => ({ label, text, voice: 'aside', under: label });

/** A passage that is there even when empty, for a pencil. */
function kept(passage: Passage, column = backColumn): Line[] {
  const lines = linesOf([passage], column);
  return lines.length ? lines : [note(passage.label)];
}

/** The warning and the quarry go beside the dice if they fit, and otherwise among the lines. */
function noteOf({ orders }: Card): [Front['note'], Passage[]] {
  const text = `${orders.warning} ${orders.game}`.trim();
  const left = orders.rows.length ? FACE.left + ordersWidth(orders) + 14 : FACE.left;
  const lines = wrap(text, FACE.right - left, (piece) => widthIn.strong(piece, FINE.plain));
  return lines.length > FRONT.noteLines
    ? [{ text: '', left }, [{ label: 'Orders', text }]]
    : [{ text: lines.join('\n'), left }, []];
}

function frontPassages({ nature, skills, gear, likeness }: Card): Passage[] {
  const worn = explainedIn(gear);
  return [
    ...nature.map(({ name, does }) => ({ label: name, text: does })),
    ...(skills.length
      ? skills.map(({ name, does }) => ({ label: name, text: does }))
      : [{ label: 'Skills', text: '' }]),
    ...(worn && likeness ? [{ label: 'Gear', text: worn }] : []),
  ];
}

function frontOf(card: Card): [CardFace, Passage[]] {
  const name = setName(card.name, FRONT.boxesAt - FRONT.beside - 6, 26);
  const byline = oneLine(card.byline, FACE.right - FRONT.beside, (text) => BODY.measure(text, 'aside'));
  const [beside, unplaced] = noteOf(card);
  const passages = [...unplaced, ...frontPassages(card)];
  const labelWidths = passages.map(({ label }) => FINE.measure(label, 'label') + 6);
  const margin = Math.ceil(Math.max(LEAST_MARGIN, ...labelWidths.filter((width) => width <= MOST_MARGIN)));
  const groups = passages.map((passage) => kept(passage, columnAt(margin, FINE)));
  let shown = groups.length;
  // One line is kept for saying where the rest is.
  while (groups.slice(0, shown).flat().length > FRONT.lines - Number(shown < groups.length)) shown--;
  const over = passages.slice(shown);
  const lines = [
    ...groups.slice(0, shown).flat(),
    ...(over.length ? [note('', 'There is more on the back.')] : []),
  ];
  const boxes = boxesOf(card);
  const wholes = [
    { label: 'Name', text: name.whole },
    { label: 'Is', text: byline.whole },
    ...boxes.map(({ label, whole }) => ({ label, text: whole })),
  ].filter(({ text }) => text);
  return [
    { side: 'front', card, name, byline: byline.text, boxes, note: beside, margin, lines },
    [...wholes, ...over],
  ];
}

function backLines(card: Card, over: Passage[]): Line[] {
  const ifAny = (label: string, text: string) => linesOf([{ label, text }], backColumn);
  return [
    ...over.flatMap((passage) => kept(passage)),
    ...ifAny('Learning', card.lessons.join(', ')),
    ...kept({ label: 'Looks', text: card.description, voice: 'aside' }),
    ...kept({ label: 'Nature', text: card.temperament, voice: 'aside' }),
    ...ifAny('Alpha', card.alpha),
    ...ifAny('Handler', card.handler),
    ...kept({ label: 'Pack', text: card.pack.join(', ') }),
    ...kept({ label: 'Friends', text: card.friends.join(', ') }),
    ...kept({ label: 'Memories', text: memoriesText(card) }),
  ];
}

export function facesOf(card: Card): { front: CardFace; back: CardFace }[] {
  const [front, over] = frontOf(card);
  const name = setName(card.name, BACK_NAME_WIDTH, 21);
  const all = backLines(card, over);
  const room = all.length > BACK.lines ? BACK.lines - 1 : BACK.lines;
  const lines = [...all.slice(0, room), ...(all[room] ? [note('', 'Continued on card 2')] : [])];
  const further = chunks(chunks(all.slice(room), BACK.furtherLines), 2).map(
    ([first = [], second = []], index) => {
      const face = (lines: Line[]): CardFace => ({
        side: 'further',
        card,
        name,
        number: index + 2,
        lines: resumed(lines),
      });
      return { front: face(first), back: face(second) };
    },
  );
  return [{ front, back: { side: 'back', card, name, lines } }, ...further];
}
