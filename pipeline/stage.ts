/** One step of the work on one item. It may change the item in place. */
export interface Stage<T> {
  name: string
  run(item: T): T | Promise<T>
}

export interface Flow<T> {
  /** A finished item skips the stages that remain. */
  finished(item: T): boolean
  /** Marks an item whose stage threw. */
  fail(item: T, error: unknown, stage: string): T
}

/** Runs stages in order. A chain is itself a stage, and it never throws. It gives a promise only if one of its stages does. */
export function chain<T>(stages: Stage<T>[], flow: Flow<T>): Stage<T> {
  function runFrom(first: number, given: T): T | Promise<T> {
    let item = given
    for (let at = first; at < stages.length && !flow.finished(item); at++) {
      const stage = stages[at] as Stage<T>
      try {
        const next = stage.run(item)
        if (next instanceof Promise) return resume(at, item, next)
        item = next
      } catch (error) {
        return flow.fail(item, error, stage.name)
      }
    }
    return item
  }

  function resume(at: number, item: T, running: Promise<T>): Promise<T> {
    return running.then(
      (next) => runFrom(at + 1, next),
      (error) => flow.fail(item, error, (stages[at] as Stage<T>).name),
    )
  }

  return { name: stages.map((stage) => stage.name).join(' > '), run: (item) => runFrom(0, item) }
}

/** Goes on with a value at once, or with a promise's value when it comes. */
export function andThen<In, Out>(value: In | Promise<In>, next: (value: In) => Out): Out | Promise<Out> {
  return value instanceof Promise ? value.then(next) : next(value)
}

export interface Fan<T> {
  /** The parts of an item, or nothing for an item that goes through whole. */
  split(item: T): T[] | undefined
  reduce(item: T, parts: T[]): T
}

/** Runs a stage on all the parts of an item at once, and combines them. */
export function fanOut<T>(stage: Stage<T>, fan: Fan<T>, flow: Flow<T>): Stage<T> {
  const guarded = chain([stage], flow)
  return {
    name: stage.name,
    run(item: T): T | Promise<T> {
      const parts = fan.split(item)
      if (!parts) return stage.run(item)
      return Promise.all(parts.map(guarded.run)).then((done) => fan.reduce(item, done))
    },
  }
}
