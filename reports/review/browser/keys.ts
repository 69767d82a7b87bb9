import { useLayoutEffect, useRef, useState } from 'preact/hooks'

/** Runs an action when its key is pressed outside a field, which Esc leaves. A key that is held down counts once. */
export function useKeys(actions: Record<string, () => unknown>): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const action = actions[event.key] ?? actions[event.key.toLowerCase()]
      const target = event.target as HTMLElement
      const isTyping = target.matches('input, select')
      if (isTyping && event.key === 'Escape') target.blur()
      if (!action || isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return
      event.preventDefault()
      action()
    }
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  })
}

type Action = () => Promise<void>

export interface Actions {
  /** Runs an action after those before it. */
  act(action: Action): Promise<void>
  /** Refuses an answer that comes during another action, since it would go to an item that is not yet shown. */
  answer(action: Action): unknown
  isBusy: boolean
  error?: Error
}

const TOO_EARLY = new Error('An answer came before its item was shown, and was not counted.')

export function useActions(): Actions {
  const queue = useRef({ length: 0, last: Promise.resolve() }).current
  const [isBusy, setBusy] = useState(false)
  const [error, setError] = useState<Error>()
  function act(action: Action): Promise<void> {
    queue.length++
    setBusy(true)
    setError(undefined)
    queue.last = queue.last
      .then(action)
      .catch(setError)
      .then(() => setBusy(--queue.length > 0))
    return queue.last
  }
  return { act, answer: (action) => (queue.length > 0 ? setError(TOO_EARLY) : act(action)), isBusy, error }
}
