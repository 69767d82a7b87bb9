// Every name that `--backend` and `--reasoning` take. The hook's build leaves out what this file imports lazily.

import { suggestName } from '../util/nearest.ts'
import { type Backend, type Judge, LEARNER_ALONE, NO_JUDGE } from './backend.ts'
import type { Dialect } from './hosted/dialect.ts'
import { hasTypesafeKey } from './http/endpoints.ts'
import { mock } from './judges/mock.ts'
import { CHAT_COMPATIBLE, JEV_COMPATIBLE, LOCAL_CHAT, OPENROUTER_JEV, type Server, TYPESAFE } from './judges/servers.ts'

export interface ProviderOptions {
  /** What follows the `@` of the provider's name, if it has one. */
  address: string
  model?: string
  /** For one attempt of one request. */
  timeoutMs: number
  env: NodeJS.ProcessEnv
  /** The data folder, in place of the one that `env` names. */
  home?: string
  /** Nothing will be sent, so no key is needed. */
  dryRun?: boolean
  /** For a reasoning model, the judge's name. A key that is meant for the judge's host goes to no other. */
  judge?: string
  onProgress?(message: string): void
}

/** A provider has the judge's role through one of `server`, `create` and `load`, and the reasoner's through `reason`. */
export interface Provider {
  server?: Server
  create?(): Judge
  /** Too slow for a hook, which starts afresh for every call. */
  load?(options: ProviderOptions): Promise<Backend>
  reason?(options: ProviderOptions): Promise<Backend>
  /** A maker's own API, which `name@<url>` gives another address. It has both roles, unless `server` is the judge. */
  dialect?(): Promise<Dialect>
}

const PROVIDERS: Record<string, Provider> = {
  jev: { server: TYPESAFE },
  'jev@<url>': { server: JEV_COMPATIBLE },
  openrouter: { server: OPENROUTER_JEV, dialect: async () => (await import('./hosted/openrouter.ts')).OPENROUTER },
  local: { server: LOCAL_CHAT },
  'chat@<url>': {
    server: CHAT_COMPATIBLE,
    reason: async (options) => (await import('./reasoners/chat.ts')).createChatReasoner(options),
  },
  anthropic: { dialect: async () => (await import('./hosted/anthropic.ts')).ANTHROPIC },
  openai: { dialect: async () => (await import('./hosted/openai.ts')).OPENAI },
  gemini: { dialect: async () => (await import('./hosted/gemini.ts')).GEMINI },
  azure: { dialect: async () => (await import('./hosted/azure.ts')).AZURE },
  ollama: { dialect: async () => (await import('./hosted/ollama.ts')).OLLAMA },
  embedded: { load: async (options) => (await import('./embedded/index.ts')).embedded(options) },
  learned: { create: () => LEARNER_ALONE },
  'learned@<name>': { load: async (options) => (await import('./learned/saved-backend.ts')).openSavedLearner(options) },
  mock: { create: mock },
  me: { reason: () => Promise.reject(new Error('--reasoning me works only with "bouncer judge"')) },
  rules: { create: () => NO_JUDGE },
  'claude-code': {
    reason: async (options) => (await import('./reasoners/claude-code.ts')).createClaudeCodeReasoner(options),
  },
}

const canJudge = ({ server, create, load, dialect }: Provider = {}): boolean =>
  Boolean(server ?? create ?? load ?? dialect)
const canReason = ({ reason, dialect }: Provider = {}): boolean => Boolean(reason ?? dialect)

export const JUDGE_NAMES = ['auto', ...Object.keys(PROVIDERS).filter((kind) => canJudge(PROVIDERS[kind]))]
export const REASONER_NAMES = Object.keys(PROVIDERS).filter((kind) => canReason(PROVIDERS[kind]))
export const DEFAULT_TIMEOUT_MS = 30_000
export const REASONING_TIMEOUT_MS = 180_000
export const REASONING_CONCURRENCY = 4

/** `kind` is the provider's key. It never holds the address, which could hold a secret. */
export function findProvider(name: string): { kind: string; address: string; provider: Provider } {
  const at = name.indexOf('@')
  const stem = at < 0 ? name : name.slice(0, at)
  const address = at < 0 ? '' : name.slice(at + 1)
  if (address && Object.hasOwn(PROVIDERS, stem) && PROVIDERS[stem]?.dialect)
    return { kind: `${stem}@<url>`, address, provider: PROVIDERS[stem] }
  const kind = at < 0 ? name : (Object.keys(PROVIDERS).find((key) => key.startsWith(`${stem}@`)) ?? `${stem}@<url>`)
  return {
    kind,
    address,
    provider: Object.hasOwn(PROVIDERS, kind) ? (PROVIDERS[kind] as Provider) : {},
  }
}

export function resolveAuto(name: string, env: NodeJS.ProcessEnv): string {
  if (name !== 'auto') return name
  return hasTypesafeKey(env) ? 'jev' : 'embedded'
}

/** A provider's usual key is set for other programs too, so only the user may send it to another address. */
export function describePolicyJudgeFault(name: string): string | undefined {
  const { kind, address, provider } = findProvider(name)
  if (!address || !provider.dialect) return undefined
  return `a policy cannot name ${kind}, since it would choose where your key goes; give the address with --backend`
}

/** Says what is wrong with a name that no judge has. */
export function describeUnknownJudge(name: string): string | undefined {
  const { kind, address, provider } = findProvider(name)
  if (address && provider.dialect && provider.server)
    return `${kind} can only be a reasoning model; for Jev at another address, use jev@<url>`
  return kind === 'auto' || canJudge(provider)
    ? undefined
    : `unknown backend "${kind}"${suggestName(kind, JUDGE_NAMES)}`
}
