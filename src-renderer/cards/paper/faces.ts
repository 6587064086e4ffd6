// Shares what a card says among its faces. What the first card cannot hold goes on to further cards.
import { saveNames } from '@houndmaster/rules/kennel/stats';
import type { Card } from '@houndmaster/rules/print/card';
import { memoriesText, savesText } from '@houndmaster/rules/print/dossier';
import { chunks, linesOf, resumed, type Line, type Passage } from '@houndmaster/rules/print/flow';
import { measure, oneLine, setName, widthIn, type SetName } from './measure-text';

export const FACE = { width: 480, height: 288, left: 27, right: 453, margin: 66 };
export const FRONT_LINES = 5;
export const BACK_LINES = 13;

/** The back ends with what a player rolls against. */
const FOOT_LINES = 2;

const NAME_WIDTH = 354;
const BACK_NAME_WIDTH = 310;
const MASTER_WIDTH = 170;
/** Each statistic starts at a tab stop of `CardFace`, and only the last has room to spare. */
const STATISTIC_WIDTH = 65;
const LAST_STATISTIC_WIDTH = 81;

export type CardFace = { card: Card; name: SetName; lines: Line[] } & (
  | { side: 'front'; kind: string; master: string; statistics: Card['statistics'] }
  | { side: 'back' }
  | { side: 'further'; number: number }
);

const column = { margin: FACE.margin - 4, width: FACE.right - FACE.left - FACE.margin - 2, measure };
const note = (label: string, text = ''): Line => ({ label, text, voice: 'aside', under: label });
const blankLines = (count: number) => Array<Line>(Math.max(0, count)).fill(note(''));

/** A passage that is there even when empty, for a pencil. */
function kept(passage: Passage): Line[] {
  const lines = linesOf([passage], column);
  return lines.length ? lines : [note(passage.label)];
}

/** What fits on a face, and what is left over. The last line then says where to look. */
function cut(lines: Line[], room: number): [Line[], Line[]] {
  if (lines.length <= room) return [lines, []];
  return [[...lines.slice(0, room - 1), note('', 'Continued on card 2')], resumed(lines.slice(room - 1))];
}

function frontOf(card: Card): [CardFace, Line[]] {
  const name = setName(card.name, NAME_WIDTH, 32);
  const master = oneLine(card.master, MASTER_WIDTH, (text) => widthIn.label(text, 14));
  const kindWidth = NAME_WIDTH - 60 - widthIn.label(master.text, 14);
  const kind = oneLine(card.kind, kindWidth, (text) => measure(text, 'aside'));
  const statistics = card.statistics.map(([label, value], index, { length }) => {
    const room =
      (index < length - 1 ? STATISTIC_WIDTH : LAST_STATISTIC_WIDTH) - measure(`${label} `, 'plain');
    return { label, ...oneLine(value, room, (text) => widthIn.strong(text, 17)) };
  });
  const wholes = [
    { label: 'Name', ...name },
    { label: 'Master', ...master },
    { label: 'Breed', ...kind },
    ...statistics,
  ];
  const passages = (...passages: Passage[]) => linesOf(passages, column);
  const [lines, over] = cut(
    [
      ...passages({ label: 'Game', text: card.orders.game }),
      ...kept({ label: 'Skills', text: card.skills.join(', ') }),
      ...(card.type ? passages({ label: 'Learning', text: card.lessons.join(', ') }) : blankLines(2)),
      ...kept({ label: 'Looks', text: card.description, voice: 'aside' }),
      ...passages(...wholes.map(({ label, whole }) => ({ label, text: whole }))),
    ],
    FRONT_LINES,
  );
  const shown = statistics.map(({ label, text }): [string, string] => [label, text]);
  return [
    { side: 'front', card, name, kind: kind.text, master: master.text, statistics: shown, lines },
    over,
  ];
}

function backLines(card: Card): Line[] {
  const above = [
    ...kept({ label: 'Nature', text: card.temperament, voice: 'aside' }),
    ...linesOf(
      [
        { label: 'Alpha', text: card.alpha },
        { label: 'Handler', text: card.handler },
      ],
      column,
    ),
    ...kept({ label: 'Pack', text: card.pack.join(', ') }),
  ];
  const friends = kept({ label: 'Friends', text: card.friends.join(', ') });
  const memories = kept({ label: 'Memories', text: memoriesText(card) });
  const spare = BACK_LINES - FOOT_LINES - above.length - friends.length - memories.length;
  const gap = blankLines(spare > 2 ? 1 : 0);
  return [...above, ...gap, ...friends, ...gap, ...memories];
}

const footLines = (card: Card): Line[] =>
  [
    note('Checks', `A d12 at or under the trait passes. ${card.nerve}`),
    note('Saves', card.type ? savesText(card) : saveNames.join(' '.repeat(16))),
  ].map((line) => ({ ...line, voice: 'plain' }));

export function facesOf(card: Card): { front: CardFace; back: CardFace }[] {
  const [front, frontOver] = frontOf(card);
  const name = setName(card.name, BACK_NAME_WIDTH, 21);
  const [lines, backOver] = cut(backLines(card), BACK_LINES - FOOT_LINES);
  const further = chunks(chunks([...frontOver, ...backOver], BACK_LINES), 2).map(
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
  const withFoot = [...lines, ...blankLines(BACK_LINES - FOOT_LINES - lines.length), ...footLines(card)];
  return [{ front, back: { side: 'back', card, name, lines: withFoot } }, ...further];
}
