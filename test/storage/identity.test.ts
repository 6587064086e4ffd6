import { expect, test } from 'vitest';
import * as identity from '../../src-main/identity';
import { bundleFile } from '../../src-main/node/page-policy';

test('where campaigns live never changes', () => {
  expect({ ...identity }).toEqual({
    SCHEME: 'houndmaster',
    ORIGIN: 'houndmaster://app',
    STORAGE_PARTITION: 'persist:storage',
    DATABASE_NAME: 'houndmaster',
    DATA_FOLDER: 'Houndmaster',
    SHELL_HOST: '127.0.0.1',
    SHELL_PORT: 47315,
  });
});

test.each([
  '/../main/main.js',
  '/%2e%2e/x.js',
  '/a/..\\..\\x.js',
  '//x.js',
  '/assets/../../x.js',
  '/x.cjs',
  'x.js',
])('%s is outside the bundle', (pathname) => {
  expect(bundleFile('/pages', pathname)).toBeUndefined();
});
