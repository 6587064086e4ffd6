/** How much harder the sheet's checks are just now. Traits, skills and nerve share it. */
export const difficulty = $state({ modifier: 0 });
