import type { Dog } from '@houndmaster/rules/model/dog';
import type { MenuItem } from '../ui/Menu.svelte';

export const dogFileItems: (dogs: Dog[]) => MenuItem[] = () => [];
