import type { BrowserWindow } from 'electron';
import type { Printer } from '../print/printer';

export const desktopPrinter: (gmWindow: BrowserWindow) => Printer = () => ({});
