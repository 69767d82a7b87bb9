import type { CredentialFinder, Span } from './finder.ts'
import { couldBeCredential } from './values.ts'

const COOKIE_LIST =
  /(?<before>cookie\\?["']?(?: ?[:=,] ?| )\\?["']?| -b ["'])(?<list>[\w.%-]{1,80}=(?:[^\s;"'\\]|; ?)*)/gi
const COOKIE = /(?<=^|[; ])(?<name>[\w.%-]{1,80})=(?<value>[^\s;]+)/g
const ATTRIBUTE = /^(?:domain|path|expires|max-age|samesite)$/i
const SHORTEST_VALUE = 8

/** Any cookie may hold a session, whatever its name. A setting such as `theme=dark` stays. */
export const COOKIES: CredentialFinder = {
  kind: 'cookie',
  hints: ['cookie', 'curl'],
  find(text) {
    const spans: Span[] = []
    for (const header of text.matchAll(COOKIE_LIST)) {
      const { before = '', list = '' } = header.groups ?? {}
      for (const cookie of list.matchAll(COOKIE)) {
        const { name = '', value = '' } = cookie.groups ?? {}
        if (ATTRIBUTE.test(name) || value.length < SHORTEST_VALUE || !couldBeCredential(value, 'likely')) continue
        const start = header.index + before.length + cookie.index + name.length + 1
        spans.push({ start, end: start + value.length })
      }
    }
    return spans
  },
}
