import type { Id } from '@houndmaster/rules/model/fields';
import { app } from '../app/state.svelte';

let chosen = $state({ opening: 0, id: 0 });

/** Outlives the screen, so that the GM comes back to the scene that was left, but not the campaign. */
export const chosenScene = {
  get id(): Id | undefined {
    return chosen.opening === app.opening ? chosen.id : undefined;
  },
  choose(id: Id): void {
    chosen = { opening: app.opening, id };
  },
};
