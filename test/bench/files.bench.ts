import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { cleanCells, csv, xlsx } from '../files/rosters';
import { test } from '../support/app';
import { record, sample, timeToPaint } from './timing';

const RUNS = 5;

/** Every dog has a name of its own and a master for each ten, and one in ten has its scores left to roll. */
function roster(dogs) {
  const [header, ...body] = cleanCells;
  const rows = Array.from({ length: dogs }, (_, index) => {
    const row = body[index % body.length].map((cell) =>
      /^\d+$/.test(cell) ? (index % 10 === 9 ? '' : Number(cell)) : cell,
    );
    return row.with(0, `${row[0]} ${index}`).with(4, `Frère ${Math.floor(index / 10)}`);
  });
  return [header, ...rows];
}

const kennelShows = (total) =>
  !document.querySelector('dialog') &&
  !!document.querySelector('[role=option]') &&
  document.querySelector('[role=tab]').textContent.replace(/\D/g, '') === String(total);

/** From the key that opens the file dialog, through the preview, to the painted kennel. */
async function timeImport(app, file, dogs) {
  const { page } = app;
  await app.ask('campaign.create', { name: 'Bench' });
  await page.getByText('The kennel is empty').waitFor();
  const act = async () => {
    await app.pickFile(file, () => page.keyboard.press('ControlOrMeta+o'));
    await page.waitForFunction(() => !!document.querySelector('dialog[open]'));
    await page.keyboard.press('Enter');
  };
  return timeToPaint(page, act, kennelShows, dogs);
}

/** From the dialog's button to the notice that the file is written. */
async function timeExport(app, format, file) {
  const { page } = app;
  rmSync(path.join(app.folder, file), { force: true });
  await page.keyboard.press('ControlOrMeta+s');
  await page.getByLabel('As', { exact: true }).selectOption({ index: format });
  await page.getByRole('button', { name: 'Export…' }).focus();
  const act = () => app.saveFile(file, () => page.keyboard.press('Enter'));
  return timeToPaint(page, act, () => !document.querySelector('dialog'));
}

for (const [dogs, size] of [
  [6, '6'],
  [200, '200'],
  [10_000, '10k'],
]) {
  test(`importing and exporting ${dogs} dogs`, async ({ app }) => {
    await app.startEmpty();
    const at = (name) => path.join(app.folder, name);
    writeFileSync(at('in.csv'), csv(roster(dogs)));
    writeFileSync(at('in.xlsx'), await xlsx(roster(dogs)));
    record(`import${size}Ms`, await sample(RUNS, () => timeImport(app, at('in.csv'), dogs)));
    record(`importXlsx${size}Ms`, await sample(RUNS, () => timeImport(app, at('in.xlsx'), dogs)));
    record(`exportRoster${size}Ms`, await sample(RUNS, () => timeExport(app, 1, 'out.csv')));
    record(`exportCampaign${size}Ms`, await sample(RUNS, () => timeExport(app, 0, 'out.houndmaster')));
    record(`importCampaign${size}Ms`, await sample(RUNS, () => timeImport(app, at('out.houndmaster'), dogs)));
  });
}
