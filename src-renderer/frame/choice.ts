/** One line of Ctrl+K. */
export interface Choice {
  label: string;
  note: string;
  run(): unknown;
}
