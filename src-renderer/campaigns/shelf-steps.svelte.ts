import { notices } from '../app/notices.svelte';

export interface ShelfStep {
  label: string;
  redo(): Promise<unknown>;
  undo(): Promise<unknown>;
}

/** What has been done to the list of campaigns since the launch. It is in no campaign's history. */
class ShelfSteps {
  private done = $state.raw<ShelfStep[]>([]);
  private undone = $state.raw<ShelfStep[]>([]);
  readonly history = $derived({ undo: this.done.at(-1), redo: this.undone.at(-1) });

  add(step: ShelfStep): void {
    [this.done, this.undone] = [[...this.done, step], []];
  }

  forget(): void {
    [this.done, this.undone] = [[], []];
  }

  undo = async (): Promise<void> => {
    const step = this.history.undo;
    if (!step) return;
    [this.done, this.undone] = [this.done.slice(0, -1), [...this.undone, step]];
    await step.undo();
    if (!notices.current) notices.tell(`Undone: ${step.label}.`);
  };

  redo = async (): Promise<void> => {
    const step = this.history.redo;
    if (!step) return;
    [this.done, this.undone] = [[...this.done, step], this.undone.slice(0, -1)];
    await step.redo();
    if (!notices.current) notices.tell(`Redone: ${step.label}.`);
  };
}

export const shelfSteps = new ShelfSteps();
