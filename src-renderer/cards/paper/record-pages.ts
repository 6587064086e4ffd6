import { chunks, linesOf, resumed, type Line } from '@houndmaster/rules/print/flow';
import type { Size } from '@houndmaster/rules/print/imposition';
import type { ServiceRecord } from '@houndmaster/rules/print/service-record';
import { BODY, oneLine, setName, type SetName } from './measure-text';
import { Plate } from './plate';

const RECORD = { left: 76, top: 104, firstTop: 312, bottom: 76, margin: 136 };
/** The rest of the page is ruled, for the story to go on by hand. */
const PENCIL_LINE = 26;

const GAP: Line = { label: '', text: '', voice: 'plain', under: '' };

function centreName(plate: Plate, { text, size }: SetName, x: number, bottom: number): void {
  const pitch = Math.round(size * 1.2);
  for (const [index, line] of text.split('\n').reverse().entries())
    plate.align(0.5, line, x, bottom - (index + 1) * pitch, 'label', size, pitch);
}

/** Each dog begins a new page. */
export function recordPages({ card, passages, history }: ServiceRecord, page: Size, date: string): Plate[] {
  const { left, bottom, margin } = RECORD;
  const [width, centre] = [page.width - 2 * left, page.width / 2];
  const column = { margin: margin - 8, width: width - margin, measure: BODY.measure };
  const name = setName(card.name, width, 44);
  const byline = oneLine(card.byline, width, (text) => BODY.measure(text, 'aside'));
  const wholes = [
    { label: 'Name', text: name.whole },
    { label: 'Is', text: byline.whole },
  ];
  const all = [...linesOf([...wholes, ...passages], column), GAP, ...linesOf(history, column)];
  const room = (top: number) => Math.floor((page.height - top - bottom) / BODY.pitch);
  const opening = room(RECORD.firstTop);
  return [all.slice(0, opening), ...chunks(all.slice(opening), room(RECORD.top))].map((lines, index) => {
    const plate = new Plate();
    const top = index ? RECORD.top : RECORD.firstTop;
    plate.ink.frame(36, page.width, page.height).line('rule', left, top - 12, width);
    if (index) centreName(plate, setName(card.name, width, 20), centre, top - 20);
    else {
      if (card.likeness) plate.picture({ likeness: card.likeness, x: centre, y: 66, height: 124 });
      plate.align(0.5, 'The service record of', centre, 200, 'aside', 16);
      centreName(plate, name, centre, 274);
      plate.align(0.5, byline.text, centre, 274, 'aside', BODY.aside);
    }
    plate.lines(resumed(lines), left, top, margin, BODY);
    for (let y = top + (lines.length + 2) * BODY.pitch; y <= page.height - bottom; y += PENCIL_LINE)
      plate.ink.line('ruling', left, y, margin - 12).line('ruling', left + margin, y, width - margin);
    return plate.align(0.5, date, centre, page.height - 66, 'aside', BODY.aside);
  });
}
