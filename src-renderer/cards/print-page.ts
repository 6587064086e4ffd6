// The hidden page that the desktop app and the command line print from.
import '../ui/styles';
import { openPress } from './paper/press';

// The PDF writer is large, and loads while the first cards are laid out.
Object.assign(window, { press: openPress(import('./paper/pdf/card-pdf')) });
