import { refuse } from './refusal';
import { figure } from './words';

export const limits = {
  fileBytes: 100 * 1024 * 1024,
  /** A campaign file as the app writes it. No more can be read in one piece. */
  campaignFileBytes: 2000 * 1024 * 1024,
  dogs: 50_000,
  creatures: 2_000,
  portraits: 2_000,
  /** The dogs of one market, and the people of one party grid. */
  listed: 200,
  advanceYears: 100,
  text: 10_000,
  dice: 1_000,
  diceInAction: 1_000_000,
};

export function checkDogLimit(total: number): void {
  if (total > limits.dogs) {
    refuse(`A campaign holds at most ${figure(limits.dogs)} dogs, and this would make ${figure(total)}.`);
  }
}

export function checkFileSize(name: string, bytes: number, most = limits.fileBytes): void {
  if (bytes > most) refuse(`${name} is larger than the limit of ${figure(most / 1024 / 1024)} MB.`);
}

/** For a file that has not been read yet, so that only its name says what it is. */
export const checkUnreadFileSize = (name: string, bytes: number): void =>
  checkFileSize(name, bytes, /\.houndmaster$/i.test(name) ? limits.campaignFileBytes : limits.fileBytes);
