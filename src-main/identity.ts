// Where a GM's campaigns live. Changing any of these strands them, so a test pins each one.
export const SCHEME = 'houndmaster';
export const ORIGIN = `${SCHEME}://app`;
export const STORAGE_PARTITION = 'persist:storage';
export const DATABASE_NAME = 'houndmaster';
export const DATA_FOLDER = 'Houndmaster';
/** A browser keeps one store per host and port. */
export const SHELL_HOST = '127.0.0.1';
export const SHELL_PORT = 47315;
