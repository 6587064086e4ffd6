// Attacks, saves and immunities name their effects, so the list of effects must keep answering to those names.
import type { Preset } from '../model/effect';
import type { Ruleset } from '../model/ruleset';
import { folded } from '../words';
import { defaultRuleset } from './default';

export const findPreset = ({ effects }: Pick<Ruleset, 'effects'>, name: string): Preset | undefined =>
  effects.find((preset) => preset.name === name) ??
  effects.find((preset) => folded(preset.name) === folded(name)) ??
  effects.find(({ formerly }) => formerly?.some((other) => folded(other) === folded(name)));

/** A standard effect works as ever once it is off the list. One that is unknown is only a reminder. */
export const presetNamed = (ruleset: Ruleset, name: string): Preset =>
  findPreset(ruleset, name) ?? findPreset(defaultRuleset, name) ?? { name, lasts: null, unit: 'rounds' };

/** The new list, in which an effect that has been renamed in its place remembers its old name. */
export const withFormerNames = (before: Preset[], effects: Preset[]): Preset[] =>
  effects.map((preset, place) => {
    const old = before.length === effects.length && before[place];
    const isRenamed =
      old && !findPreset({ effects }, old.name) && !before.some(({ name }) => name === preset.name);
    return isRenamed ? { ...preset, formerly: [...(old.formerly ?? []), old.name] } : preset;
  });
