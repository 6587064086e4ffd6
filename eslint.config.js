import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

const platform = { regex: '^(electron|node:.*)$', message: 'This code must run on any platform.' };
const renderer = { group: ['**/src-renderer/**'], message: 'The back end never imports the renderer.' };
const dexie = { regex: '^dexie$', message: 'Only storage/dexie-store.ts imports Dexie.' };

/** A folder imports only from those before it in its list. docs/architecture.md says what each one holds. */
// prettier-ignore
const layers = {
  shared: [
    'dice', 'model', 'dates', 'ruleset', 'foes', 'play', 'kennel', 'training', 'bonds', 'time', 'encounter',
    'work', 'reference', 'print', 'exchange', 'players', 'commands', 'sample',
  ],
  'src-main': ['platform', 'files', 'storage', 'campaign', 'print', 'requests', 'node', 'browser', 'desktop', 'cli'],
  'src-renderer': [
    'ui', 'pictures', 'app', 'parts', 'training', 'bonds', 'calendar', 'files', 'cards', 'encounter', 'kennel',
    'rules', 'journal', 'manual', 'campaigns', 'frame', 'player',
  ],
};

/** Unlike `no-restricted-imports`, a selector also sees `import()`. It treats imports of types like any other. */
const forbidPaths = (files, pattern, message) => ({
  files,
  rules: {
    'no-restricted-syntax': [
      'error',
      { selector: `Literal.source[value=/${pattern.replaceAll('/', '\\x2F')}/]`, message },
    ],
  },
});

const layerOrder = Object.entries(layers).flatMap(([root, folders]) =>
  folders.map((folder, place) => {
    const allowed = ['\\.\\.', 'src-main', ...folders.slice(0, place + 1)].join('|');
    const mayUseBridge = root !== 'src-main' || place > folders.indexOf('requests');
    return forbidPaths(
      [`${root}/${folder}/**`],
      `^(\\.\\./)+((?!(${allowed})/)[^/]+/|(index|main${mayUseBridge ? '' : '|bridge'})$)`,
      `${root}/${folder}/ may import only from the folders before it in eslint.config.js.`,
    );
  }),
);

export default defineConfig(
  { ignores: ['dist', 'release', 'test-results'] },
  js.configs.recommended,
  typescript.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      // Rows are plain JSON, whose records are keyed by id.
      '@typescript-eslint/no-dynamic-delete': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      // Maps and sets are replaced whole, never changed once they are state.
      'svelte/prefer-svelte-reactivity': 'off',
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
  },
  {
    files: ['shared/**'],
    rules: {
      ...forbid(platform, dexie, {
        group: ['**/src-*/**', 'svelte', '@houndmaster/rules'],
        message: 'The rules depend on no app code.',
      }),
      'no-restricted-globals': [
        'error',
        'Date',
        'performance',
        'crypto',
        'window',
        'document',
        'process',
        'setTimeout',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  layerOrder,
  forbidPaths(
    ['shared/{audience,grouped,limits,queue,refusal,words}.ts', 'src-main/identity.ts'],
    '^\\./.+/',
    'Every folder may use this file, so it can use none of them.',
  ),
  { files: ['src-main/**'], ignores: ['src-main/storage/dexie-store.ts'], rules: forbid(renderer, dexie) },
  {
    files: ['src-main/{platform,files,campaign,print,requests}/**'],
    rules: forbid(renderer, dexie, platform),
  },
  {
    files: ['src-renderer/**'],
    rules: forbid(
      platform,
      dexie,
      { regex: 'src-main/(?!bridge$)', message: 'Only the bridge’s types cross from the back end.' },
      { regex: 'src-main/bridge$', allowTypeImports: true, message: 'Only types cross the bridge.' },
    ),
  },
);
