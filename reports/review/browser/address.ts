// The page keeps its state after the "#" of its URL, as `#/runs/<id>/items?answer=true`.
import { useEffect, useState } from 'preact/hooks'

export type Query = Record<string, string | undefined>

/** Leaves out what is empty. */
export function formatQuery(query: Query): string {
  return String(new URLSearchParams(Object.entries(query).filter((entry): entry is [string, string] => !!entry[1])))
}

export const toHref = (path: string, query: Query = {}): string => `#${path}?${formatQuery(query)}`.replace(/\?$/, '')

interface Address {
  parts: string[]
  query: Query
}

export function readAddress(hash = location.hash): Address {
  const [path = '', search] = hash.slice(1).split('?')
  return { parts: path.split('/').filter(Boolean), query: Object.fromEntries(new URLSearchParams(search)) }
}

export function useAddress(): Address {
  const [hash, setHash] = useState(location.hash)
  useEffect(() => {
    const update = (): void => setHash(location.hash)
    addEventListener('hashchange', update)
    update()
    return () => removeEventListener('hashchange', update)
  }, [])
  return readAddress(hash)
}

/** Changes a part of the query. With `replace`, the Back button passes over the change. */
export function changeQuery(changes: Query, { replace = false } = {}): void {
  const { parts, query } = readAddress()
  const href = toHref(`/${parts.join('/')}`, { ...query, ...changes })
  if (replace) location.replace(href)
  else location.assign(href)
}
