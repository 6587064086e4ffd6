// Bundles everything into dist/. With --if-stale, only when a source file is newer than the last build.
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { staticIcons } from './static-icons.mjs';

const at = (/** @type {string} */ path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const STAMP = at('dist/.built');

// The oldest runtime that the tests use: Electron 25.
const NODE = 'node18';
const CHROME = 'chrome114';

function isStale() {
  // The manual in the app is made from docs/.
  const sources = ['shared', 'src-main', 'src-renderer', 'docs'].flatMap((folder) =>
    readdirSync(at(folder), { recursive: true }).map((file) => `${folder}/${file}`),
  );
  const built = existsSync(STAMP) ? statSync(STAMP).mtimeMs : 0;
  return [...sources, 'package.json'].some((file) => statSync(at(file)).mtimeMs > built);
}

/** @returns {import('vite').InlineConfig} */
const commonJs = (/** @type {string} */ folder, /** @type {Record<string, string>} */ input) => ({
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: NODE,
    minify: true,
    outDir: at(`dist/${folder}`),
    emptyOutDir: false,
    rolldownOptions: {
      input,
      external: ['electron'],
      output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' },
    },
  },
});

async function buildAll() {
  const { build } = await import('vite');
  const { svelte } = await import('@sveltejs/vite-plugin-svelte');
  const pages = readdirSync(at('src-renderer')).filter((file) => file.endsWith('.html'));

  /** @type {import('vite').InlineConfig[]} */
  const bundles = [
    // Each page is built apart, since chunks that they shared would be more files to fetch at launch.
    ...pages.map((page) => ({
      root: at('src-renderer'),
      plugins: [staticIcons, svelte(), onlyWoff2],
      worker: { format: /** @type {const} */ ('es') },
      build: {
        target: CHROME,
        outDir: at('dist/pages'),
        emptyOutDir: false,
        assetsInlineLimit: 0,
        // The PDF writer is one large piece, which only the print page loads.
        chunkSizeWarningLimit: 1000,
        modulePreload: { polyfill: false },
        rolldownOptions: { input: at(`src-renderer/${page}`) },
      },
    })),
    {
      base: '/shell/',
      worker: { format: 'es' },
      build: {
        target: CHROME,
        outDir: at('dist/pages/shell'),
        rolldownOptions: { input: at('src-main/browser/page.ts'), output: { entryFileNames: 'page.js' } },
      },
    },
    commonJs('main', { main: at('src-main/desktop/main.ts'), cli: at('src-main/cli/cli.ts') }),
    // A sandboxed preload must be one CommonJS file.
    ...['gm', 'feed', 'storage'].map((name) =>
      commonJs('preloads', { [name]: at(`src-main/desktop/preloads/${name}.ts`) }),
    ),
  ];

  rmSync(at('dist'), { recursive: true, force: true });
  for (const [index, bundle] of bundles.entries()) {
    // The licences of the libraries and fonts in each bundle ship beside it.
    const license = { fileName: `licences-${index + 1}.md` };
    await build({
      configFile: false,
      logLevel: 'warn',
      ...bundle,
      build: {
        ...bundle.build,
        license,
        rolldownOptions: { ...bundle.build?.rolldownOptions, checks: { pluginTimings: false } },
      },
    });
  }
  writeFileSync(STAMP, '');
}

/** @type {import('vite').Plugin} Fontsource lists each font twice, and every runtime here reads the smaller form. */
const onlyWoff2 = {
  name: 'only-woff2',
  enforce: 'pre',
  transform: (code, id) =>
    id.includes('@fontsource') ? code.replace(/, url\([^)]+\.woff\) format\('woff'\)/g, '') : undefined,
};

if (!process.argv.includes('--if-stale') || isStale()) await buildAll();
