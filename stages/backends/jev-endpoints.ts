import { readFileSync } from 'node:fs'
import type { JevOptions } from './jev.ts'

// Each key is read here and nowhere else, beside the only host that may receive it.

type Endpoint = Pick<JevOptions, 'name' | 'url' | 'key' | 'keyVariable'>

const TYPESAFE_KEYS = ['BOUNCER_TYPESAFE_API_KEY', 'TYPESAFE_API_KEY']
const COMPAT_KEY = 'BOUNCER_JEV_COMPAT_API_KEY'

export function hasTypesafeKey(env: NodeJS.ProcessEnv): boolean {
  return TYPESAFE_KEYS.some((variable) => env[variable]?.trim())
}

export function typesafeEndpoint(env: NodeJS.ProcessEnv): Endpoint {
  const keyVariable = TYPESAFE_KEYS.find((variable) => env[variable]?.trim()) ?? 'TYPESAFE_API_KEY'
  const url = new URL('https://api.typesafe.ai/v1/systemone')
  return { name: 'jev', url, key: checked(env[keyVariable], keyVariable), keyVariable }
}

/** `base` may already end in `/v1` or `/v1/systemone`. */
export function compatibleEndpoint(base: string, env: NodeJS.ProcessEnv): Endpoint {
  const url = URL.canParse(base) ? new URL(base) : undefined
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new Error('jev@ needs an http or https URL, such as jev@http://localhost:8080')
  }
  // The backend's name is stored with every run, so it must not be able to hold a secret.
  if (url.username || url.password || url.search) {
    throw new Error(`the URL after jev@ takes no credentials or query; put a key in ${COMPAT_KEY}`)
  }
  const root = `${url.origin}${url.pathname.replace(/(\/v1(\/systemone)?)?\/*$/, '')}`
  const file = env[`${COMPAT_KEY}_FILE`]
  const key = env[COMPAT_KEY] || (file && readFileSync(file, 'utf8'))
  return {
    name: `jev@${root}`,
    url: new URL(`${root}/v1/systemone`),
    key: checked(key, COMPAT_KEY),
    keyVariable: COMPAT_KEY,
  }
}

function checked(written: string | undefined, variable: string): string | undefined {
  const key = written?.trim()
  if (key && /[^\x21-\x7e]/.test(key)) throw new Error(`${variable} holds a space or a character that no key has`)
  return key || undefined
}
