import { useEffect, useState } from 'preact/hooks'

interface Failure {
  item: string
  message: string
}

/** The writes of every screen, so that they keep their order and outlive the screen that made them. */
let last: Promise<unknown> = Promise.resolve()
let waiting = 0
/** The writes that failed, by their URL, until a later write to it succeeds. */
const failures = new Map<string, Failure>()
const changes = new EventTarget()

addEventListener('beforeunload', (event) => waiting > 0 && event.preventDefault())

/** Runs `write` after the writes before it. The user goes on meanwhile. */
export function enqueue(url: string, item: string, write: () => Promise<void>): void {
  const count = (step: number): void => {
    waiting += step
    changes.dispatchEvent(new Event('change'))
  }
  count(1)
  last = last
    .then(write)
    .then(
      () => failures.delete(url),
      ({ message }: Error) => failures.set(url, { item, message }),
    )
    .then(() => count(-1))
}

/** Resolves once every write so far has ended. */
export const drain = (): Promise<unknown> => last

export function useOutbox(): { waiting: number; failures: Failure[] } {
  const [, setChange] = useState<Event>()
  useEffect(() => {
    changes.addEventListener('change', setChange)
    return () => changes.removeEventListener('change', setChange)
  }, [])
  return { waiting, failures: [...failures.values()] }
}
