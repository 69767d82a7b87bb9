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

/** Runs stages in order. A chain is itself a stage, and it never throws. */
export function chain<T>(stages: Stage<T>[], flow: Flow<T>): Stage<T> {
  return {
    name: stages.map((stage) => stage.name).join(' > '),
    async run(first: T): Promise<T> {
      let item = first
      for (const stage of stages) {
        if (flow.finished(item)) break
        try {
          const next = stage.run(item)
          item = next instanceof Promise ? await next : next
        } catch (error) {
          return flow.fail(item, error, stage.name)
        }
      }
      return item
    },
  }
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
