import { formatDate } from '@houndmaster/rules/dates/dates';
import { campaign } from '../app/state.svelte';
import { type Prospect } from '@houndmaster/rules/time/outlook';

export const dateText = (day: number): string => formatDate(campaign.calendar, day);

export const endText = ({ last, fails }: Prospect): string => `${fails ? 'fails' : 'ends'} ${dateText(last)}`;
