import { notices } from './notices.svelte';
import type { Id } from '@houndmaster/rules/model/fields';
import type { Settings } from '@houndmaster/rules/model/settings';
import type { PrintoutKind } from '@houndmaster/rules/print/printout';
import { changeSettings } from './backend.svelte';
import { app } from './state.svelte';

export type ScreenId = Settings['screen'];
export type KennelTab = 'dogs' | 'people' | 'teams' | 'market' | 'readiness';

/** Where the GM is and what is chosen, so that one screen can lead to another. */
class Navigation {
  private visited = $state<ScreenId>();
  kennelTab = $state<KennelTab>('dogs');
  /** Chosen in the kennel. Some may since have been removed. */
  dogIds = $state.raw<Id[]>([]);
  personId = $state<Id>();
  marketId = $state<Id>();
  /** Set to have the Cards screen show these dogs, or this scene or market. */
  toPrint = $state.raw<{ kind: PrintoutKind; ids: Id[] }>();
  /** What the Rules screen is searching for. */
  ruleSearch = $state('');
  /** Set to have the Rules screen open on this tab. */
  rulesTab = $state<'trade'>();
  /** The rule that was last asked for, and the row of its table. */
  ruleShown = $state.raw<{ title: string; row?: string }>();

  get screen(): ScreenId {
    return this.visited ?? app.settings.screen;
  }

  /** With no campaign open, only the backups can be shown in place of the list of campaigns. */
  get shown(): ScreenId {
    return app.opening || this.screen === 'backups' ? this.screen : 'campaigns';
  }

  go(screen: ScreenId): void {
    if (screen === this.screen) return;
    if (notices.current?.tone === 'warning') notices.dismiss();
    this.visited = screen;
    void changeSettings({ screen });
  }

  showDogs(ids: Id[]): void {
    this.dogIds = ids;
    this.kennelTab = 'dogs';
    this.go('kennel');
  }

  showPerson(id: Id): void {
    this.personId = id;
    this.kennelTab = 'people';
    this.go('kennel');
  }

  showCards(ids: Id[], kind: PrintoutKind = 'cards'): void {
    this.toPrint = { kind, ids };
    this.go('cards');
  }

  showRule(title: string, row?: string): void {
    this.ruleSearch = title;
    this.ruleShown = { title, row };
    this.go('rules');
  }

  showRulesTab(tab: Navigation['rulesTab']): void {
    this.rulesTab = tab;
    this.go('rules');
  }

  /** Ids mean nothing in another campaign. */
  forget(): void {
    Object.assign(this, {
      kennelTab: 'dogs',
      dogIds: [],
      personId: undefined,
      marketId: undefined,
      toPrint: undefined,
    });
  }
}

export const navigation = new Navigation();
