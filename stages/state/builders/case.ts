import { ItemError } from '../../../models/fault.ts'
import { asList, asText } from '../../../util/clip.ts'
import { type Fields, getField, isEmpty, isFields } from '../../../util/fields.ts'
import type { StateBuilder } from './index.ts'

const fail = (message: string): never => {
  throw new ItemError('bad_item', message)
}

/** Maps each document's id to the document. Throws for a missing or repeated id. */
export function indexDocuments(docs: unknown): Map<string, Fields> {
  const index = new Map<string, Fields>()
  for (const [at, doc] of asList(docs).entries()) {
    const id = isFields(doc) && !isEmpty(doc.id) ? asText(doc.id) : fail(`docs[${at}] has no "id"`)
    if (index.has(id)) fail(`two documents have the id "${id}"`)
    index.set(id, doc as Fields)
  }
  return index
}

export const readRootId = (fields: Fields): string =>
  asText(
    ['root', 'rootId', 'root_id', 'start', 'doc']
      .map((name) => getField(fields, name))
      .find((value) => !isEmpty(value)),
  )

/** The ids that links lead to from the root, each once, nearest first. Some may name no document. */
export function listReachableIds(index: Map<string, Fields>, root: string): string[] {
  const ids = new Set([root])
  for (const id of ids) for (const link of asList(index.get(id)?.links)) ids.add(asText(link))
  return [...ids]
}

/** A case, with the documents that its links lead to and the roles that none of them fills. */
export const buildCaseState: StateBuilder = (data) => {
  const index = indexDocuments(getField(data, 'docs'))
  const root = readRootId(data) || fail('the case has no "root"')
  const ids = listReachableIds(index, root)
  const docs = ids.filter((id) => index.has(id)).map((id) => ({ id, text: asText(index.get(id)?.text) }))
  const roles = parseRoles(getField(data, 'roles')).map(({ name, fills }) => ({
    name,
    filled: docs.filter(({ id, text }) => fills(id, text, id === root)),
  }))
  const missing = roles.filter(({ filled }) => filled.length === 0).map(({ name }) => name)
  const broken = ids.filter((id) => !index.has(id))
  return {
    fields: {
      case: getField(data, 'question') ?? getField(data, 'text'),
      documents: docs.map((doc) => ({
        roles: roles.filter(({ filled }) => filled.includes(doc)).map(({ name }) => name),
        ...doc,
      })),
      complete: missing.length === 0,
      whole: broken.length === 0 && docs.every(({ text }) => !isEmpty(text)),
      missing_roles: missing.join(', '),
      broken_links: broken.join(', '),
    },
  }
}

interface Role {
  name: string
  fills(id: string, text: string, isRoot: boolean): boolean
}

/** Reads a list of named roles, or a map by name. A document fills a role when all of the role's tests hold. */
function parseRoles(given: unknown): Role[] {
  const written = asList(given).flatMap((each): unknown[] =>
    isFields(each) && !Array.isArray(given) && Object.values(each).every(isFields)
      ? Object.entries(each).map(([name, tests]) => ({ name, ...(tests as Fields) }))
      : [each],
  )
  if (written.length === 0) fail('there are no "roles"')
  return written.flatMap((each, at): Role[] => {
    const role: Fields = isFields(each) ? { ...each, ...readMatch(each.match) } : {}
    const name = asText(role.name ?? role.role ?? role.id) || fail(`roles[${at}] has no "name"`)
    const { self, idPrefix, idPattern, textPattern } = role
    if (!self && !idPrefix && !idPattern && !textPattern)
      fail(`the role "${name}" needs self, or a value for idPrefix, idPattern or textPattern`)
    const byId = compilePattern(idPattern, name)
    const byText = compilePattern(textPattern, name)
    const fills: Role['fills'] = (id, text, isRoot) =>
      (!self || isRoot) && id.startsWith(asText(idPrefix)) && byId.test(id) && byText.test(text)
    return role.required === false ? [] : [{ name, fills }]
  })
}

/** super-jev writes a role's one test as `{ type: 'idPrefix', prefix: 'O' }` or `{ type: 'self' }`. */
function readMatch(match: unknown): Fields {
  if (!isFields(match)) return {}
  if (typeof match.type !== 'string') return match
  return { [match.type]: match.type === 'self' || (match.prefix ?? match.pattern) }
}

function compilePattern(source: unknown, role: string): RegExp {
  try {
    return new RegExp(asText(source), 'i')
  } catch (error) {
    return fail(`the role "${role}": ${(error as Error).message}`)
  }
}
