type Column = Uint8Array | Uint16Array | Uint32Array | Int32Array;

/** The column itself if it holds `length` values, else a roomier copy. */
export function withRoom<T extends Column>(column: T, length: number): T {
  if (length <= column.length) return column;
  const roomier = new (column.constructor as new (length: number) => T)(Math.max(length, column.length * 2));
  roomier.set(column);
  return roomier;
}
