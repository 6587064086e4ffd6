// Lucide's components build each icon element by element as it is shown, which took a quarter of a list's time.
// This build step turns each into plain markup, which Svelte only has to clone. An icon then takes no props.
const SVG =
  'class="lucide" aria-hidden="true" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"';

/** @type {import('vite').Plugin} */
export const staticIcons = {
  name: 'static-icons',
  enforce: 'pre',
  transform(code, id) {
    if (!/@lucide\/svelte\/dist\/icons\/[\w-]+\.svelte$/.test(id)) return undefined;
    /** @type {{ node: [string, Record<string, string>][] }} */
    const { node } = JSON.parse(
      /__iconData = (.*);/.exec(code)?.[1] ?? this.error(`${id} has no icon data.`),
    );
    const shapes = node.map(([tag, attributes]) => {
      const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
      return `<${tag} ${written.join(' ')} />`;
    });
    return { code: `<svg ${SVG}>${shapes.join('')}</svg>`, map: null };
  },
};
