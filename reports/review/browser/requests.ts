import { useEffect, useState } from 'preact/hooks'
import { formatQuery, type Query } from './address.ts'
import { drain } from './outbox.ts'

const REFRESH_MS = 2000
const token = new URLSearchParams(location.search).get('token') ?? ''

/** Another program has the store, so a later try may work. */
export class BusyError extends Error {}

export const toUrl = (path: string, query: Query = {}): string => `/api${path}?${formatQuery({ ...query, token })}`

/** Gives a good response, or throws an error whose message is for the user. A `body` is posted. */
export async function send(url: string, body?: object): Promise<Response> {
  const posting = body && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  }
  const response = await fetch(url, posting).catch(() => {
    throw new Error('Bouncer is not answering. Run "bouncer review" again, and open the address that it prints.')
  })
  if (response.ok) return response
  const isJson = response.headers.get('content-type')?.includes('json')
  const message = isJson ? (await response.json()).error : await response.text()
  throw response.status === 503 ? new BusyError(message) : new Error(message)
}

export const request = async <T>(url: string, body?: object): Promise<T> => (await send(url, body)).json()

export interface Loaded<T> {
  /** While a new URL loads, this is still the last one's, and `isStale` is set. */
  data?: T
  error?: Error
  isStale: boolean
}

/** Loads a URL. It loads again while the store is busy or `isLive` holds, and whenever the user comes back to the tab. */
export function useLoaded<T>(url: string, isLive: (data: T) => boolean = () => false): Loaded<T> {
  const [state, setState] = useState<{ url?: string; data?: T; error?: Error }>({})
  const [turn, setTurn] = useState(0)
  useEffect(() => {
    let isWanted = true
    const again = (): unknown => isWanted && !document.hidden && setTurn(turn + 1)
    function settle(result: { data?: T; error?: Error }, repeats: boolean): void {
      // What is on the screen outlasts a failure to load it again, and so does the work that the user has begun there.
      if (isWanted) setState((old) => ({ url, data: old.url === url ? old.data : undefined, ...result }))
      if (repeats) setTimeout(again, REFRESH_MS)
    }
    drain()
      .then(() => request<T>(url))
      .then(
        (data) => settle({ data }, isLive(data)),
        (error) => settle({ error }, error instanceof BusyError),
      )
    document.addEventListener('visibilitychange', again)
    return () => {
      isWanted = false
      document.removeEventListener('visibilitychange', again)
    }
  }, [url, turn])
  return { ...state, isStale: state.url !== url }
}
