const FIRST_CAPACITY = 1024

/**
 * A growing list of numbers outside the JavaScript heap. The garbage collector lets that heap grow to several times
 * what it holds, so a plain array of a million numbers costs far more than its 8 MB.
 */
export class NumberList {
  length = 0
  private room = new Float64Array(FIRST_CAPACITY)

  push(value: number): void {
    if (this.length === this.room.length) {
      const larger = new Float64Array(2 * this.length)
      larger.set(this.room)
      this.room = larger
    }
    this.room[this.length++] = value
  }

  get(index: number): number {
    return this.room[index] as number
  }

  /** The numbers so far, without a copy. */
  view(): Float64Array {
    return this.room.subarray(0, this.length)
  }
}
