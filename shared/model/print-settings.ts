import * as z from 'zod';

export const printSettingsSchema = z.object({});
