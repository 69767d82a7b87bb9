import type { Backend } from '../backend.ts'
import { claudeCode } from './claude-code.ts'
import { command } from './command.ts'
import { withBackendErrors } from './program-errors.ts'

export interface ReasonerOptions {
  model?: string
  /** For one call. */
  timeoutMs?: number
  /** The judge's name. A key that is meant for its host goes to no other. */
  judge?: string
  env?: NodeJS.ProcessEnv
}

export type Opening = ReasonerOptions & Required<Pick<ReasonerOptions, 'timeoutMs' | 'env'>>

export const REASONING_TIMEOUT_MS = 180_000
export const REASONING_CONCURRENCY = 4

/** A reasoner is a backend that also reads a request's `item` and `signals`. Any other name is a shell command. */
export async function openReasoner(name: string, given: ReasonerOptions = {}): Promise<Backend> {
  const options = { ...given, timeoutMs: given.timeoutMs ?? REASONING_TIMEOUT_MS, env: given.env ?? process.env }
  if (name.trim() === '') throw new Error('--reasoning needs a shell command, claude-code or chat@<url>')
  if (/^(?:jev@)?https?:\/\/\S+$/.test(name)) throw new Error('--reasoning takes a server as chat@<url>')
  if (name === 'claude-code') return withBackendErrors(claudeCode(options))
  if (name.startsWith('chat@')) return (await import('./chat.ts')).chat(name.slice('chat@'.length), options)
  return withBackendErrors(command(name, options))
}
