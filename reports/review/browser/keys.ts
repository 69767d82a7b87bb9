import { useLayoutEffect, useRef, useState } from 'preact/hooks'

/** Runs an action when its key is pressed outside a field. A key that is held down counts once. */
export function useKeys(actions: Record<string, () => unknown>): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const action = actions[event.key] ?? actions[event.key.toLowerCase()]
      const isTyping = (event.target as Element).matches('input, select')
      if (!action || isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return
      event.preventDefault()
      action()
    }
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  })
}

/** Runs one action at a time and drops those that come meanwhile, so that no key answers an item that is not yet shown. */
export function useActions(): { act(action: () => Promise<void>): Promise<void>; isBusy: boolean; error?: Error } {
  const isRunning = useRef(false)
  const [state, setState] = useState<{ isBusy: boolean; error?: Error }>({ isBusy: false })
  async function act(action: () => Promise<void>): Promise<void> {
    if (isRunning.current) return
    isRunning.current = true
    setState({ isBusy: true })
    const error = await action().catch((failure: Error) => failure)
    isRunning.current = false
    setState({ isBusy: false, error: error ?? undefined })
  }
  return { act, ...state }
}
