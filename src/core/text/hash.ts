/** Hashes stay below 2^30, which JavaScript engines store without boxing. */
const SMALL_INTEGER = 0x3fffffff;

/** FNV-1a over UTF-16 units. Models and tie-breaking depend on these values. */
export function hashText(text: string, start = 0, end = text.length): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = start; index < end; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash ^ (hash >>> 15)) & SMALL_INTEGER;
}

export function combine(first: number, second: number): number {
  const hash = Math.imul(Math.imul(first, 0x2c1b3c6d) ^ (first >>> 13) ^ second, 0x297a2d39);
  return (hash ^ (hash >>> 15)) & SMALL_INTEGER;
}
