export const USAGE = `Usage:
  houndmaster [FILE.houndmaster]            open the app
  houndmaster --browser [--port N]          serve the app to a browser on this computer
  houndmaster --cards FILE --out FILE.pdf   print a roster or a campaign file, with no window
  houndmaster --cards FILE --images FOLDER  save each card's faces, and a round token, as PNGs

In a PDF, each face is one 5 x 3 inch page unless you add:
  --paper letter|a4                         sheets with cut marks
  --layout one|three|four|fold              cards to a sheet, or fold-over (four)
  --edge long|short                         the edge that the printer turns a sheet on (long)
  --offset-x=MM --offset-y=MM               move the backs right and down`;

const text = { type: 'string' } as const;

export const cardOptions = {
  cards: text,
  out: text,
  images: text,
  paper: text,
  layout: text,
  edge: text,
  'offset-x': text,
  'offset-y': text,
};

/** How the command's own complaints begin, which tells them from Electron's chatter. */
export const COMPLAINT = 'houndmaster: ';

/** The app's exit status when it cannot write to its data folder, which tells that from a failure of Electron's. */
export const NO_DATA_FOLDER_STATUS = 73;

export const asksForCards = (args: string[]): boolean => args.some((arg) => /^--cards(=|$)/.test(arg));

export const complain = ({ message }: Error): void => console.error(message.replace(/^/gm, COMPLAINT));
