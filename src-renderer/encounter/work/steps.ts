// What the keys and buttons of a trail, a chase, a hunt or a journey do next.
import type { Work } from '@houndmaster/rules/model/work';
import { canOpenFight } from '@houndmaster/rules/work/steps';
import { perform, type Action } from '../../app/actions.svelte';
import { run } from '../../app/backend.svelte';
import { notices } from '../../app/notices.svelte';
import { app } from '../../app/state.svelte';
import type { Board } from '../board.svelte';
import { actionsOf, castActions } from '../cast-actions';

/** `other` is the second way to go on, and `rest` plays to the end. */
export function stepLabels(work: Work): { next?: string; other?: string; rest?: string } {
  // It has a key of its own, or a hurried GM would play on into the first blows.
  if (work.outcome) return { other: 'Open the fight' };
  if (work.kind === 'trail')
    return { next: work.fails ? 'Cast about' : 'Follow the scent', rest: 'Whole trail' };
  if (work.kind === 'chase') return { next: 'Next round', rest: 'Whole chase' };
  if (work.kind === 'sled') return { next: 'Drive a day', other: 'Rest a day', rest: 'Whole journey' };
  if (work.step === 'shot') return { next: 'The bird falls', other: 'The shot misses' };
  return {
    next: work.step === 'find' ? 'Seek game' : work.step === 'send' ? 'Send them in' : 'Next round',
    rest: 'Whole hunt',
  };
}

export function workActions(board: Board, work: () => Work): Action[] {
  const { sceneId } = board;

  const hasFoes = work().kind === 'trail' || work().kind === 'chase';

  /** With secrets hidden, the foes may be there unseen. */
  const openFight = () =>
    hasFoes && !app.hideSecrets && !board.fight.sides.foes.length
      ? perform('encounter.foes')
      : run('work.fight', { sceneId });
  const other = () =>
    canOpenFight(work())
      ? openFight()
      : stepLabels(work()).other
        ? run('work.next', { sceneId, other: true })
        : notices.error('There is only one way to go on.');
  return actionsOf([
    ...castActions(board).filter(([id]) => hasFoes || id !== 'foes'),
    ['next', 'Play the next step', 'n', () => run('work.next', { sceneId })],
    ['other', 'Open the fight, rest a day, or miss the shot', 'o', other],
    ['rest', 'Play on to the end', 'r', () => run('work.finish', { sceneId })],
  ]);
}
