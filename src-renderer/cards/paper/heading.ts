import type { Passage } from '@houndmaster/rules/print/flow';
import { BODY, oneLine, setName, widthIn } from './measure-text';
import type { Plate } from './plate';

const HEIGHT = 30;

/** A dog's name with its kind after it, on one line. `wholes` has whatever was cut short. */
export function dogHeading(dog: { name: string; kind: string }, width: number) {
  const name = setName(dog.name, width / 2, 20);
  const nameWidth = Math.max(...name.text.split('\n').map((line) => widthIn.label(line, name.size))) + 10;
  const kind = oneLine(dog.kind, width - nameWidth, (text) => BODY.measure(text, 'aside'));
  const wholes: Passage[] = [
    { label: 'Name', text: name.whole },
    { label: 'Breed', text: kind.whole },
  ];
  const draw = (plate: Plate, left: number, top: number, after = kind.text) =>
    plate
      .write(name.text, left, top, 'label', name.size, name.text.includes('\n') ? HEIGHT / 2 : HEIGHT)
      .write(after, left + nameWidth, top + 9, 'aside', BODY.aside, BODY.pitch);
  return { wholes, draw, height: HEIGHT };
}
