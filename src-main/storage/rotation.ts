import { laterFirst, type Copy } from './copies';

/** How many of each are kept, per campaign. */
export const kept = { recovery: 3, days: 14, months: 12, others: 20 };

const monthOf = ({ time }: Copy) => new Date(time).toISOString().slice(0, 7);

/** Of one campaign's copies, those that have had their day. Their order is by revision, and never by the clock alone. */
export function expired(unordered: Copy[]): Copy[] {
  const copies = [...unordered].sort(laterFirst);
  const daily = copies.filter(({ reason }) => reason === 'daily');
  const lastOfMonth = daily.filter(
    (copy, index) => !daily[index - 1] || monthOf(daily[index - 1] as Copy) !== monthOf(copy),
  );
  const keep = new Set([
    ...copies
      .filter(({ reason }) => reason === 'recovery')

      .slice(0, kept.recovery),
    ...daily.slice(0, kept.days),
    ...lastOfMonth.slice(0, kept.months),
    ...copies.filter(({ reason }) => reason === 'import' || reason === 'restore').slice(0, kept.others),
    ...copies.filter(({ reason }) => reason === 'manual' || reason === 'migration'),
  ]);
  return copies.filter((copy) => !keep.has(copy));
}
