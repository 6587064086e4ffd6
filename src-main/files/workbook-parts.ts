import { refuse } from '@houndmaster/rules/refusal';
import { strFromU8, strToU8, zipSync } from 'fflate';
import { xmlParts } from './archive';
import { checkSheetSize, LONGEST_STRETCH, TEXT_LIMIT } from './sheet';
import { surveyOf, type Survey } from './sheet-survey';
import { attribute, elements } from './xml';

interface Vetted {
  /** Its parts are uncompressed, or the reader would start workers that the browser shell forbids. */
  workbook: ArrayBuffer;
  /** One for each sheet that is left, in their order. */
  surveys: Survey[];
  hasHiddenSheets: boolean;
}

const SHEET_LIST = 'xl/workbook.xml';
const stateOf = attribute('state');
const relationOf = attribute('id');
const idOf = attribute('Id');
const typeOf = attribute('Type');
const targetOf = attribute('Target');

/** The path of each part of one kind, by the id that the workbook knows it by. */
function pathsOf(kind: string, relations: string): Map<string, string> {
  const paths = new Map<string, string>();
  for (const relation of elements(relations, 'Relationship')) {
    if (!typeOf(relation).endsWith(`/${kind}`)) continue;
    const target = targetOf(relation);
    paths.set(idOf(relation), target.startsWith('/') ? target.slice(1) : `xl/${target}`);
  }
  return paths;
}

/** A workbook with only its visible worksheets. The reader pads out whatever it is given, so sizes are checked here. */
export function vetted(bytes: Uint8Array): Vetted {
  const parts = xmlParts(bytes);
  const xmlAt = (path: string) => strFromU8(parts[path] ?? new Uint8Array());
  const relations = xmlAt('xl/_rels/workbook.xml.rels');
  for (const path of new Set(['xl/sharedStrings.xml', ...pathsOf('sharedStrings', relations).values()])) {
    for (const { body } of elements(xmlAt(path), 'si'))
      if (body.length > LONGEST_STRETCH) refuse(`A cell is far too long. ${TEXT_LIMIT}`);
  }

  const worksheets = pathsOf('worksheet', relations);
  const list = xmlAt(SHEET_LIST);
  const surveys = new Map<string, Survey>();
  let hasHiddenSheets = false;
  let [shortList, copied, cells] = ['', 0, 0];
  for (const sheet of elements(list, 'sheet')) {
    const path = worksheets.get(relationOf(sheet));
    const hidden = /hidden/i.test(stateOf(sheet));
    hasHiddenSheets ||= hidden;
    if (hidden || !path || surveys.has(path)) {
      shortList += list.slice(copied, sheet.start);
      copied = sheet.end;
      continue;
    }
    const xml = xmlAt(path);
    const survey = surveyOf(xml);
    checkSheetSize(survey.lastRow, (cells += survey.height * survey.width), survey.width);
    surveys.set(path, survey);
    // The reader takes an error such as #REF! for an empty cell, whose value would then be rolled.
    if (survey.errors.length) parts[path] = strToU8(xml.replace(/(<[^<>]*\st=["'])e(?=["'])/g, '$1str'));
  }
  parts[SHEET_LIST] = strToU8(shortList + list.slice(copied));
  const workbook = zipSync(parts, { level: 0 }).buffer as ArrayBuffer;
  return { workbook, surveys: [...surveys.values()], hasHiddenSheets };
}
