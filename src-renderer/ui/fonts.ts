// Each stylesheet covers Latin, Greek and Cyrillic; a script's file is loaded only when it is used.
import '@fontsource/alegreya/400-italic.css';
import '@fontsource/alegreya/700.css';
import '@fontsource/source-sans-3/400.css';
import '@fontsource/source-sans-3/600.css';
