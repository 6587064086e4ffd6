import { test } from '../support/app';
import { playMainJob } from '../support/main-job';
import { savePdf, setPrinting } from '../support/printing';

test('the main job, and a kill after it', async ({ app }) => {
  await setPrinting(app, { paper: 'card' });
  // A browser prints through a dialog of its own, which no test can reach.
  await playMainJob(app, app.kind === 'desktop' ? () => savePdf(app) : undefined);
});
