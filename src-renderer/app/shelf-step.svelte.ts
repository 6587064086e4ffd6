interface Step {
  label: string;
  takeBack(): Promise<unknown>;
}

/**
 * The last act, if it was done to the list of campaigns. It is in no campaign's history, but Undo must take it back
 * before anything else. It lasts until the GM acts in a campaign or opens one.
 */
class ShelfStep {
  current = $state.raw<Step>();

  forget(): void {
    this.current = undefined;
  }

  async undo(): Promise<void> {
    const step = this.current;
    this.forget();
    await step?.takeBack();
  }
}

export const shelfStep = new ShelfStep();
