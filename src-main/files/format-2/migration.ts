// Format 2 says who may read each journal line. Where format 1 leaves that in doubt, it becomes a secret.
import { z } from 'zod';
import { rowsInFormat2 } from './rows';
import { damagedAt } from '../damaged-at';
import { checked } from '@houndmaster/rules/model/problems';
import { type Migration } from '../unchecked-file';

const lineSchema = z.looseObject({
  text: z.string(),
  rule: z.string().optional(),
  secret: z.boolean().optional(),
  dogId: z.int().optional(),
  sceneId: z.int().optional(),
});

/** Two kinds of line ended in a secret. */
function withAside(text: string, rule?: string): { text: string; aside?: string } {
  const failed = rule === 'acquired-skills' && /^(.* has not learned .*) after ([\d,]+ days?)\.$/s.exec(text);
  if (failed) return { text: `${failed[1]}.`, aside: `It took ${failed[2]}.` };
  const surprised = rule === 'surprise' && /^(.*) \(([+-]\d+) to the die\)\.$/.exec(text);
  return surprised ? { text: `${surprised[1]}.`, aside: `The die had ${surprised[2]}.` } : { text };
}

export const toFormat2: Migration = ({ journal, ...file }) => {
  const { campaign, unknown } = rowsInFormat2(file.campaign);
  const unknownIds = new Set(unknown.map(({ id }) => id));
  const read = (line: unknown, page: number) =>
    checked(lineSchema, line, (path) => damagedAt(['journal', page, ...path]));
  const lastReset = new Map<unknown, number>();
  let page = 0;
  for (const lines of journal()) {
    for (const line of lines) {
      const { rule, sceneId } = read(line, page);
      if (rule === 'scenes') lastReset.set(sceneId, page);
    }
    page++;
  }

  function inFormat2({ secret, ...line }: z.infer<typeof lineSchema>, page: number) {
    const { text, rule, dogId, sceneId } = line;
    const tellsSecret = sceneId
      ? page <= (lastReset.get(sceneId) ?? -1)
      : dogId
        ? unknownIds.has(dogId)
        : rule !== 'passing-time' && unknown.some(({ name }) => text.includes(name));
    return { ...line, ...withAside(text, rule), audience: secret || tellsSecret ? 'gm' : 'players' };
  }

  return {
    ...file,
    campaign,
    *journal() {
      let page = 0;
      for (const lines of journal()) {
        yield lines.map((line) => inFormat2(read(line, page), page));
        page++;
      }
    },
  };
};
