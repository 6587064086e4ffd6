import type { Play } from '../play/play';
import type { Cast } from './kennel';

export const sampleTraining: (play: Play, cast: Cast) => void = () => {};
