export const dogsField = (page) => page.getByRole('combobox', { name: 'Dogs', exact: true });

/** Chooses a dog or a team in the open dialog, by mouse. */
export async function chooseDogs(page, name) {
  await dogsField(page).click();
  await page.getByRole('listbox', { name: 'Dogs in play' }).getByText(name, { exact: true }).click();
}
