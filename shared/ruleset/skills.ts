import type { Skill } from '../model/ruleset';
import type { Complexity } from '../model/vocabulary';

const skillId = (name: string) => name.toLowerCase().replace(' ', '-');

export function skillNamed(
  name: string,
  slots: number,
  complexity: Complexity,
  effect: string,
  more: Partial<Skill> = {},
): Skill {
  return {
    id: skillId(name),
    name,
    slots,
    complexity,
    needs: [],
    effect,
    check: null,
    repeatable: false,
    inArticle: false,
    ...more,
  };
}

const inArticle = true;

export const defaultSkills: Skill[] = [
  skillNamed('Come', 1, 'basic', 'Comes back when called'),
  skillNamed('Heel', 1, 'basic', 'Walks within 5 feet of its master', { inArticle }),
  skillNamed('Stay', 1, 'basic', 'Does not move until called', { inArticle }),
  skillNamed('Speak', 1, 'basic', 'Barks when told to'),
  skillNamed('House skills', 1, 'basic', 'Behaves indoors; most inns turn away a dog without it', {
    inArticle,
  }),
  skillNamed('Trick', 1, 'basic', 'Performs one named stunt', { inArticle, repeatable: true }),
  skillNamed('Alarm', 1, 'intermediate', 'On this duty, barks at intruders', { inArticle }),
  skillNamed('Silence', 1, 'intermediate', 'Keeps quiet, even while following another command', {
    inArticle,
  }),
  skillNamed('Retrieve', 1, 'intermediate', 'Brings back game, or a thing it was shown', { inArticle }),
  skillNamed('Water skills', 1, 'intermediate', 'Swims and works in water without a nerve check', {
    inArticle,
  }),
  skillNamed('Hand signals', 1, 'intermediate', 'Takes silent orders from someone it can see'),
  skillNamed('Haul', 1, 'intermediate', 'Bears a pack or draws a load'),
  skillNamed('Attack', 1, 'intermediate', 'Attacks when told to', {
    needs: ['come'],
  }),
  skillNamed('Resist instinct', 2, 'advanced', 'Keeps its nerve better: its checks are 5 easier', {
    inArticle,
  }),
  skillNamed('Guard', 2, 'advanced', 'On this duty, watches a place or thing as a guard dog would', {
    inArticle,
    needs: ['stay'],
  }),
  skillNamed('Tracking', 2, 'advanced', 'Finds and follows a trail', { inArticle, check: 'intelligence' }),
  skillNamed('Herd', 2, 'advanced', 'Gathers or drives livestock', {
    needs: ['come'],
    check: 'intelligence',
  }),
  skillNamed('Hold', 1, 'advanced', 'May pin with a hit and do no damage; checks each round', {
    needs: ['attack'],
    check: 'strength',
  }),
  skillNamed('Messenger', 1, 'advanced', 'Makes its way to a person or place it knows', {
    needs: ['come'],
    check: 'intelligence',
  }),
  skillNamed('Protect', 2, 'complex', 'On this duty, goes unbidden for anyone who attacks its ward', {
    inArticle,
    needs: ['attack'],
  }),
  skillNamed('Rescue', 2, 'complex', 'Drags a fallen person to safety', {
    needs: ['retrieve'],
    check: 'strength',
  }),
  skillNamed('Detect scent', 2, 'complex', 'Sniffs out one named scent', {
    needs: ['tracking'],
    check: 'intelligence',
    repeatable: true,
  }),
];
