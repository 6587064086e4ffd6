// The hidden page that the desktop app and the command line print from.
import '../ui/styles';
import { openPress } from './paper/press';

Object.assign(window, { press: openPress() });
