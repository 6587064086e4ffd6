// The pages of docs/ that are written for a GM, split at their headings.
import { Marked, type Token } from 'marked';

const sources = import.meta.glob<string>(
  '../../docs/{first-game,guide,party,training,life,encounters,foes,work,cards,files,backups,secrets}.md',
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);
// Only their addresses are bundled, so a picture is read when its page is shown.
const images = import.meta.glob<string>('../../docs/images/*.png', {
  import: 'default',
  eager: true,
});
const inDocs = (file: string) => `../../docs/${file}`;

/** The order in which the manual lists them. */
const ORDER = [
  'first-game',
  'guide',
  'party',
  'training',
  'life',
  'encounters',
  'foes',
  'work',
  'cards',
  'files',
  'backups',
  'secrets',
];

export interface Section {
  /** As a link to it is written: "guide.md#dogs". */
  place: string;
  title: string;
  text: string;
  html: string;
}

export interface Page {
  file: string;
  title: string;
  sections: Section[];
}

/** As GitHub makes them, so that one link works there and here. */
const anchor = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, '')
    .replaceAll(' ', '-');

/** A link becomes a button or plain words, so that nothing in the manual can navigate the window. */
const markdownFor = (file: string) =>
  new Marked({
    renderer: {
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        const place = href.startsWith('#') ? file + href : href;
        return inDocs(place.split('#')[0] ?? '') in sources
          ? `<button type="button" class="link" value="${place}">${words}</button>`
          : words;
      },
      image({ href, text }) {
        const url = images[inDocs(href)];
        return url ? `<img src="${url}" alt="${text.replaceAll('"', '&quot;')}">` : '';
      },
      // The dialog's own title is the second level.
      heading({ tokens, depth }) {
        return `<h${depth + 2}>${this.parser.parseInline(tokens)}</h${depth + 2}>`;
      },
    },
  });

function pageOf(file: string): Page {
  const markdown = markdownFor(file);
  const parts: { title: string; tokens: Token[] }[] = [];
  for (const token of markdown.lexer(sources[inDocs(file)] ?? '')) {
    if (token.type === 'heading') parts.push({ title: token.text, tokens: [] });
    parts.at(-1)?.tokens.push(token);
  }
  const sections = parts.map(({ title, tokens }) => ({
    place: `${file}#${anchor(title)}`,
    title,
    text: tokens.map(({ raw }) => raw).join(''),
    html: markdown.parser(tokens),
  }));
  return { file, title: sections[0]?.title ?? file, sections };
}

export const pages: Page[] = ORDER.map((name) => pageOf(`${name}.md`));
