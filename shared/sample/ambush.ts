import type { Play } from '../play/play';
import type { Cast } from './kennel';

export const sampleAmbush: (play: Play, cast: Cast) => void = () => {};
