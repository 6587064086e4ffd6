import { portraitKey } from '@houndmaster/rules/model/dog';
import type { Portraits } from '@houndmaster/rules/model/portraits';
import { refuse } from '@houndmaster/rules/refusal';
import * as z from 'zod';
import { base64Of, checksumOf } from '../files/bytes';
import { isPortrait } from '../files/portraits';
import { request } from './request';

export const portraitRequests = {
  /** Stores a picture that the window has cropped, and returns the key for `dog.setPicture`. */
  'portrait.add': request(z.instanceof(Uint8Array), async ({ library }, bytes) => {
    if (!isPortrait(bytes)) refuse('That picture could not be made into a portrait.');
    const key = await checksumOf(bytes);
    await library.withSession(({ stored }) => stored.gallery.add({ [key]: base64Of(bytes) }));
    return key;
  }),

  'portrait.read': request(z.array(portraitKey).max(1000), ({ library }, keys) =>
    library.inTurn(async (): Promise<Portraits> => library.session?.stored.gallery.readToShow(keys) ?? {}),
  ),
};
