import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

const platform = { regex: '^(electron|node:.*)$', message: 'This code must run on any platform.' };
const renderer = { group: ['**/src-renderer/**'], message: 'The back end never imports the renderer.' };
const dexie = { regex: '^dexie$', message: 'Only storage/dexie-store.ts imports Dexie.' };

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
        group: ['**/src-*/**', 'svelte'],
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
  { files: ['src-main/**'], ignores: ['src-main/storage/dexie-store.ts'], rules: forbid(renderer, dexie) },
  { files: ['src-main/{campaign,files}/**'], rules: forbid(renderer, dexie, platform) },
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
