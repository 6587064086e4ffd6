import { refuse } from './refusal';
import { figure } from './words';

export const limits = {
  fileBytes: 100 * 1024 * 1024,
  dogs: 50_000,
  creatures: 2_000,
  advanceYears: 100,
  text: 10_000,
  dice: 1_000,
};

export function checkDogLimit(total: number): void {
  if (total > limits.dogs) {
    refuse(`A campaign holds at most ${figure(limits.dogs)} dogs, and this would make ${figure(total)}.`);
  }
}

export function checkFileSize(name: string, bytes: number): void {
  if (bytes > limits.fileBytes)
    refuse(`${name} is larger than the limit of ${limits.fileBytes / 1024 / 1024} MB.`);
}
