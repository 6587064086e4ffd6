// The hidden page that the desktop app and the command line print from.
import '../ui/styles';
import { loadPdfWriter, openPress } from './paper/press';

Object.assign(window, { press: openPress() });
// The page is opened ahead of need, so this loads while the GM chooses.
void loadPdfWriter();
