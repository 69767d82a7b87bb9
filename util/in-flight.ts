/**
 * A map of work in progress, whose entries come and go thousands of times a second. The tables that a plain `Map` has
 * outgrown still hold its deleted values, which then live until a full garbage collection. This one lets go of them.
 */
export class InFlight<Key, Value> {
  private readonly cells = new Map<Key, { value: Value | undefined }>()

  get(key: Key): Value | undefined {
    return this.cells.get(key)?.value
  }

  set(key: Key, value: Value): void {
    this.cells.set(key, { value })
  }

  delete(key: Key): void {
    const cell = this.cells.get(key)
    if (cell) cell.value = undefined
    this.cells.delete(key)
  }

  list(): Value[] {
    return [...this.cells.values()].map(({ value }) => value as Value)
  }
}
