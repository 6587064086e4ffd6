import path from 'node:path';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "style-src-attr 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self' data:",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const contentTypes: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/** The file of the bundle at `root` that a URL's path names, with its headers; undefined for anything else. */
export function bundleFile(
  root: string,
  pathname: string,
): { file: string; headers: Record<string, string> } | undefined {
  const name = pathname === '/' ? '/index.html' : pathname;
  const type = contentTypes[path.extname(name)];
  // Only plain names: no dot segments, escapes or backslashes, so nothing can climb out.
  if (!type || !/^(\/[\w-][\w.-]*)+$/.test(name)) return undefined;
  return {
    file: path.join(root, name),
    headers: {
      'content-type': type,
      'content-security-policy': CONTENT_SECURITY_POLICY,
      'x-content-type-options': 'nosniff',
    },
  };
}
