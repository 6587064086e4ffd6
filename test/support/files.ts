import { bytesOf, textOf } from '../../src-main/files/bytes';
import { readCampaignFile, unpacked } from '../../src-main/files/campaign-file';
import { excerptBytes } from '../../src-main/files/write-campaign-file';
/** A campaign file, given as text or bytes, with its whole journal unpacked. */
export const readWhole = (contents) =>
  unpacked(readCampaignFile(typeof contents === 'string' ? bytesOf(contents) : contents), () => true);

export const excerptText = (file) => textOf(excerptBytes(file));
