interface XmlElement {
  attributes: string;
  /** The markup between its tags. */
  body: string;
  start: number;
  end: number;
}

/** Each element of this name, under any prefix. It must be a kind that never holds its own kind. */
export function* elements(xml: string, name: string): Generator<XmlElement> {
  const plain = `[^<>"']*`;
  const opening = new RegExp(
    `<((?:\\w+:)?${name})(?=[\\s/>])(${plain}(?:(?:"[^"<]*"|'[^'<]*')${plain})*)>`,
    'g',
  );
  for (let found; (found = opening.exec(xml));) {
    const attributes = found[2] as string;
    let body = '';
    if (!attributes.endsWith('/')) {
      const closing = xml.indexOf(`</${found[1]}`, opening.lastIndex);
      const end = xml.indexOf('>', closing) + 1;
      if (closing < 0 || !end) throw new Error(`A ${name} is never closed.`);
      body = xml.slice(opening.lastIndex, closing);
      opening.lastIndex = end;
    }
    yield { attributes, body, start: found.index, end: opening.lastIndex };
  }
}

/** Makes a reader of one attribute, which gives '' for an element that lacks it. */
export function attribute(name: string): (element: XmlElement) => string {
  const pattern = new RegExp(`[\\s:]${name}\\s*=\\s*["']([^"']*)`);
  return ({ attributes }) => pattern.exec(attributes)?.[1] ?? '';
}
