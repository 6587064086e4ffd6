import * as z from 'zod';
import { printSettingsSchema } from './print-settings';

/** The GM's preferences: the same in every campaign, and outside undo. */
export const settingsSchema = z.object({
  hideSecrets: z.boolean().default(false),
  tableDice: z.boolean().default(false),
  theme: z.enum(['system', 'light', 'dark']).default('system'),
  zoom: z.number().min(0.8).max(1.5).default(1),
  screen: z
    .enum(['kennel', 'calendar', 'encounter', 'cards', 'rules', 'journal', 'campaigns', 'backups'])
    .default('kennel'),
  print: printSettingsSchema.prefault({}),
});

export type Settings = z.infer<typeof settingsSchema>;
