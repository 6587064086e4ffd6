import { bodies, isAllied, type Body } from '../encounter/bodies';
import { workIn } from '../encounter/scene-kind';
import type { Campaign } from '../model/campaign';
import { allStandIns, withoutSecrets } from '../model/classify';
import type { Id } from '../model/fields';
import { mapReferences } from '../model/references';
import type { Band, Member, Scene } from '../model/scene';
import { markIds } from '../model/scene-vocabulary';
import { bandSecrecy, memberSecrecy, NO_FIGURES, secrecy } from '../model/secrecy';

/** Whether the players were given a band's name alone. */
export const isStandIn = ({ charisma }: Band): boolean => charisma === NO_FIGURES;

/**
 * A dog or person who is no known ally becomes a band of one, like any other foe. The players then see
 * its name, its effects and whether it stands, and its row in the kennel stays a secret.
 */
function asBandOfOne(
  member: Member,
  { name, maxHp, wounds, dead, gone, lasting = [] }: Body,
): [Band, Member] {
  const band = { ...allStandIns(bandSecrecy), id: -member.id, name } as Band;
  const marks = markIds.filter((mark) => member.marks?.includes(mark) || (mark === 'fled' && gone));
  const of = { band: band.id, number: 0, hp: 1, wounds: dead || wounds >= maxHp ? 1 : 0 };
  return [
    band,
    withNoEmptyEffects({ ...member, marks, of, effects: [...lasting, ...(member.effects ?? [])] }),
  ];
}

/** An empty list would tell of an effect that was left out of it. */
function withNoEmptyEffects(member: Member): Member {
  if (!member.effects?.every(({ unseen }) => unseen)) return member;
  const { effects, ...rest } = member;
  return rest;
}

/** A scene as the players may know it, or undefined if they may not know of it. */
export function sceneForPlayers(campaign: Campaign, scene: Scene): Scene | undefined {
  if (!secrecy.scenes.shownIf?.(scene)) return undefined;
  const bodyOf = bodies(campaign, scene);
  const bands = [...scene.bands];
  const members: Member[] = [];
  const [allies, others] = [new Set<Id>(), new Set<Id>()];
  for (const member of scene.members.map(withNoEmptyEffects)) {
    const body = memberSecrecy.shownIf?.(member) && bodyOf(member);
    if (!body) continue;
    const allied = isAllied(member, body);
    // Until there is a fight, the players have not met the quarry.
    if (workIn(scene) && !allied) continue;
    // Once the fight is over, the players do not see what becomes of an outsider.
    if (!body.known && scene.stage === 'over') continue;
    (allied ? allies : others).add(member.of?.band ?? member.id);
    if (allied || member.of) members.push(member);
    else {
      const [band, standIn] = asBandOfOne(member, body);
      bands.push(band);
      members.push(standIn);
      others.add(band.id);
    }
  }
  // One of a band who changes sides does not give away the figures of the rest.
  for (const id of others) allies.delete(id);
  const inSight = new Set(members.map(({ id }) => id));
  const seen = { ...scene, members, bands: bands.filter(({ id }) => allies.has(id) || others.has(id)) };
  return withoutSecrets(
    secrecy.scenes,
    mapReferences('scenes', seen, (id, { to }) => (to !== 'creature' || inSight.has(id) ? id : null)),
    allies,
  );
}
