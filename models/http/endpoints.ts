import { readFileSync } from 'node:fs'
import { type Fields, isFields } from '../../util/fields.ts'
import { findService } from './hosts.ts'

// Each key is read beside the only host that may receive it: here, or for a dialect in hosted/connection.ts.

export interface Endpoint {
  name: string
  url: URL
  key?: string
  /** The environment variable that holds the key, for messages. */
  keyVariable: string
}

const TYPESAFE_KEYS = ['BOUNCER_TYPESAFE_API_KEY', 'TYPESAFE_API_KEY']

export function hasTypesafeKey(env: NodeJS.ProcessEnv): boolean {
  return TYPESAFE_KEYS.some((variable) => env[variable]?.trim())
}

export function typesafeEndpoint(env: NodeJS.ProcessEnv): Endpoint {
  const keyVariable = TYPESAFE_KEYS.find((variable) => env[variable]?.trim()) ?? 'TYPESAFE_API_KEY'
  return { name: 'jev', url: new URL('https://api.typesafe.ai/v1/systemone'), ...readKey(env, keyVariable) }
}

export function openRouterEndpoint(env: NodeJS.ProcessEnv): Endpoint {
  const url = new URL('https://openrouter.ai/api/v1/systemone')
  return { name: 'openrouter', url, ...readKey(env, 'OPENROUTER_API_KEY') }
}

/** `base` may already end in `/v1` or `/v1/systemone`. */
export function compatibleEndpoint(base: string, env: NodeJS.ProcessEnv): Endpoint {
  const variable = 'BOUNCER_JEV_COMPAT_API_KEY'
  const { origin, pathname } = parseServerUrl(base, 'jev@', variable)
  const root = origin + pathname.replace(/(\/v1(\/systemone)?)?\/*$/, '')
  return { name: `jev@${root}`, url: new URL(`${root}/v1/systemone`), ...readKeyOrKeyFile(env, variable) }
}

export function localEndpoint(env: NodeJS.ProcessEnv): Endpoint {
  const variable = 'BOUNCER_LOCAL_API_KEY'
  const root = findChatRoot(
    parseServerUrl(env.BOUNCER_LOCAL_URL || 'http://127.0.0.1:8080/v1', 'BOUNCER_LOCAL_URL', variable),
  )
  return { name: 'local', url: new URL(`${root}/chat/completions`), ...readKeyOrKeyFile(env, variable) }
}

export function chatEndpoint(base: string, env: NodeJS.ProcessEnv, variable = 'BOUNCER_CHAT_API_KEY'): Endpoint {
  const { root, query } = parseChatUrl(base, variable)
  const url = new URL(`${root}/chat/completions${query}`)
  const own = readKeyOrKeyFile(env, variable)
  const key = !own.key && findService(url) === 'openai' ? readKey(env, 'OPENAI_API_KEY') : own
  return { name: `chat@${root}${query}`, url, ...key }
}

/** The one query that an address may have is Azure's `api-version`, which cannot hold a secret. */
function parseChatUrl(written: string, keyVariable: string): { root: string; query: string } {
  const query = /\?api-version=(?:\d{4}-\d\d-\d\d(?:-preview)?|preview|latest|v1)$/.exec(written)?.[0] ?? ''
  const address = written.slice(0, written.length - query.length)
  return { root: findChatRoot(parseServerUrl(address, 'chat@', keyVariable)), query }
}

/** A reasoning model with no key of its own uses the chat key, unless the judge uses that key on another host. */
export function reasoningEndpoint(base: string, env: NodeJS.ProcessEnv, judge = ''): Endpoint {
  const own = chatEndpoint(base, env, 'BOUNCER_REASONING_API_KEY')
  const isJudgeElsewhere = judge.startsWith('chat@') && !`${judge}/`.startsWith(`chat@${own.url.origin}/`)
  const shared = own.key || isJudgeElsewhere ? undefined : chatEndpoint(base, env)
  return shared?.key ? shared : own
}

/** A bare host means its `/v1`, or on Azure its `/openai/v1`. */
function findChatRoot(url: URL): string {
  const usualPath = findService(url) === 'azure' ? '/openai/v1' : '/v1'
  return url.origin + (url.pathname.replace(/(\/chat\/completions)?\/*$/, '') || usualPath)
}

export function parseServerUrl(written: string, what: string, keyVariable: string): URL {
  const url = URL.canParse(written) ? new URL(written) : undefined
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new Error(
      `${what} needs an http or https URL, such as ${what.endsWith('@') ? what : ''}http://localhost:8080`,
    )
  }
  // The backend's name is stored with every run, so it must not be able to hold a secret.
  if (url.username || url.password || url.search) {
    throw new Error(`the URL for ${what} takes no credentials or query; put a key in ${keyVariable}`)
  }
  return url
}

type Key = Pick<Endpoint, 'key' | 'keyVariable'>

export function readKeyOrKeyFile(env: NodeJS.ProcessEnv, keyVariable: string): Key {
  const variable = `${keyVariable}_FILE`
  const file = env[variable]
  if (env[keyVariable] || !file) return readKey(env, keyVariable)
  let text: string
  try {
    text = readFileSync(file, 'utf8')
  } catch (error) {
    // The path is left out, in case the key itself was put there.
    throw new Error(`cannot read the file that ${variable} names: ${(error as NodeJS.ErrnoException).code}`)
  }
  if (text.trim() === '') throw new Error(`the file that ${variable} names is empty`)
  return readKey({ [variable]: text }, variable)
}

function readKey(env: NodeJS.ProcessEnv, keyVariable: string): Key {
  const key = env[keyVariable]?.trim()
  if (key && /[^\x21-\x7e]/.test(key)) throw new Error(`${keyVariable} holds a space or a character that no key has`)
  return { key: key || undefined, keyVariable }
}

export function readExtraBody(env: NodeJS.ProcessEnv, variable: string): Fields | undefined {
  const text = env[variable]
  try {
    const body = text ? JSON.parse(text) : undefined
    if (body === undefined || isFields(body)) return body
  } catch {}
  throw new Error(`${variable} must be a JSON object`)
}
