// The page keeps its state after the "#" of its URL, as `#/runs/<id>/items?answer=true`.
import { useEffect, useState } from 'preact/hooks'

export type Query = Record<string, string | undefined>

/** Leaves out what is empty. */
export function formatQuery(query: Query): string {
  return String(new URLSearchParams(Object.entries(query).filter((entry): entry is [string, string] => !!entry[1])))
}

export const toHref = (path: string, query: Query = {}): string => `#${path}?${formatQuery(query)}`.replace(/\?$/, '')

export function useAddress(): { parts: string[]; query: Query } {
  const [hash, setHash] = useState(location.hash)
  useEffect(() => {
    const update = (): void => setHash(location.hash)
    addEventListener('hashchange', update)
    update()
    return () => removeEventListener('hashchange', update)
  }, [])
  const [path = '', search] = hash.slice(1).split('?')
  return { parts: path.split('/').filter(Boolean), query: Object.fromEntries(new URLSearchParams(search)) }
}

/** Changes a part of the query. With `replace`, the Back button passes over the change. */
export function changeQuery(changes: Query, { replace = false } = {}): void {
  const [path = '', search] = location.hash.slice(1).split('?')
  const href = toHref(path, { ...Object.fromEntries(new URLSearchParams(search)), ...changes })
  if (replace) location.replace(href)
  else location.assign(href)
}
