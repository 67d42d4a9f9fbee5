import { withRoom } from '../grow.ts';
import { hashText } from './hash.ts';

/**
 * Numbers distinct strings from 0. Unlike a Map it looks up a span of a longer text,
 * so no string is made for a word that has been seen before.
 */
export class Vocabulary {
  size = 0;
  private units = new Uint16Array(1 << 12);
  private offsets = new Uint32Array(1 << 10);
  /** Open addressing over pairs of hash and id + 1. */
  private slots: Int32Array;

  constructor(expectedSize = 1024) {
    this.slots = new Int32Array(4 << Math.ceil(Math.log2(expectedSize + 1)));
  }

  /** The span's id, or -1. */
  find(text: string, start: number, end: number): number {
    return this.slots[this.slotOf(text, start, end, hashText(text, start, end)) + 1] - 1;
  }

  /** The span's id, which equals the previous `size` if it is new. */
  intern(text: string, start: number, end: number): number {
    const hash = hashText(text, start, end);
    const slot = this.slotOf(text, start, end, hash);
    const id = this.slots[slot + 1] - 1;
    return id >= 0 ? id : this.add(text, start, end, hash, slot);
  }

  private slotOf(text: string, start: number, end: number, hash: number): number {
    const { slots, units, offsets } = this;
    const mask = slots.length - 1;
    for (let slot = (hash << 1) & mask; ; slot = (slot + 2) & mask) {
      const id = slots[slot + 1] - 1;
      if (id < 0) return slot;
      if (slots[slot] !== hash) continue;
      let unit = offsets[id];
      if (offsets[id + 1] - unit !== end - start) continue;
      let index = start;
      while (index < end && units[unit++] === text.charCodeAt(index)) index++;
      if (index === end) return slot;
    }
  }

  private add(text: string, start: number, end: number, hash: number, slot: number): number {
    const id = this.size++;
    let unit = this.offsets[id];
    const units = (this.units = withRoom(this.units, unit + end - start));
    for (let index = start; index < end; index++) units[unit++] = text.charCodeAt(index);
    this.offsets = withRoom(this.offsets, id + 2);
    this.offsets[id + 1] = unit;
    this.slots[slot] = hash;
    this.slots[slot + 1] = id + 1;
    if (this.size * 4 > this.slots.length) this.doubleSlots();
    return id;
  }

  private doubleSlots(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(old.length * 2));
    const mask = slots.length - 1;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from] << 1) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}
