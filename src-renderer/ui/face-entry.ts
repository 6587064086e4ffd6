type InputEvent<Kind> = Kind & { currentTarget: HTMLInputElement };

/** The first face in some digits, and how many digits it took, once no further digit could change it. */
function firstFace(digits: string, sides: number): [face: number, length: number] | undefined {
  // A d10 shows its ten as 0, so each of its faces is one key.
  if (sides === 10) return digits ? [Number(digits[0]) || 10, 1] : undefined;
  for (let length = 1; length <= digits.length; length++) {
    const face = Number(digits.slice(0, length));
    if (face * 10 > sides || length >= String(sides).length) return [face, length];
  }
  return undefined;
}

/** Handlers for a box that takes a die's face. Digits typed ahead wait for the next die, which may be of another size. */
export function faceEntry(sides: () => number | undefined, give: (face: number) => unknown) {
  let giving = false;

  async function read(input: HTMLInputElement, entered = false): Promise<void> {
    const [digits, size] = [input.value.replace(/\D/g, ''), sides()];
    input.value = digits;
    if (giving || !size || !digits) return;
    const [face, length] = firstFace(digits, size) ?? (entered ? [Number(digits), digits.length] : [0, 0]);
    if (!length) return;
    input.value = digits.slice(length);
    giving = true;
    await give(face);
    giving = false;
    if (input.isConnected) await read(input);
  }

  return {
    oninput: ({ currentTarget }: InputEvent<Event>) => read(currentTarget),
    onkeydown(event: InputEvent<KeyboardEvent>) {
      if (event.key !== 'Enter') return;
      event.preventDefault();
      void read(event.currentTarget, true);
    },
  };
}

/** What the box says while it is empty. */
export const faceHint = (sides: number): string => (sides === 10 ? '0 = 10' : `1-${sides}`);
