import { realpathSync } from 'node:fs';
import path from 'node:path';

/**
 * The portable exe starts the app in a temporary folder that it deletes afterwards, and does not pass on the folder
 * that it was run from. So relative paths are taken from the folder of the exe.
 */
export function leaveUnpackFolder(): void {
  const besideExe = process.env.PORTABLE_EXECUTABLE_DIR;
  // The variable alone may have been inherited from some other portable app.
  if (besideExe && realpathSync('.') === realpathSync(path.dirname(process.execPath)))
    process.chdir(besideExe);
}
