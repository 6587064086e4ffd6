// What the GM tells teams to do, by key or by button.
import { run } from '../app/backend.svelte';
import { notices } from '../app/notices.svelte';
import { Board, idsOf } from './board.svelte';

export function order(board: Board, group = board.group): unknown {
  const { target, game } = group ? board.aimOf(group) : {};
  if (!group || !target) return notices.error('An order needs dogs in the scene, and a target.');
  board.chooseGroup(group);
  return run('order.attack', { sceneId: board.sceneId, dogId: group.dogs[0].id, targetId: target.id, game });
}

export function callTeamOff(board: Board, group = board.group): unknown {
  if (!group) return notices.error('There are no dogs to call off.');
  board.chooseGroup(group);
  return run('order.callOff', { sceneId: board.sceneId, dogId: group.dogs[0].id });
}

export function sendAllIn(board: Board): unknown {
  const targetIds = idsOf(board.targetsFor('party'));
  return run('order.all', { sceneId: board.sceneId, targetIds: targetIds.length ? targetIds : undefined });
}

export function dropHandler(board: Board): unknown {
  const handler = board.group?.dogs[0].dog.handler;
  return handler
    ? run('creature.drop', board.on([handler]))
    : notices.error('The chosen team has no handler here.');
}
