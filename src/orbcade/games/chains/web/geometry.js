// A field's size, and where a pair's balls are.

export const WIDTH = 6;
export const HEIGHT = 12;
export const ENTRY_COLUMN = 2;
/** Where the partner is from the pivot, as [columns, rows], for each turn. */
export const PARTNER_OFFSETS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
