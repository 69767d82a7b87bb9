// Tells a mistyped provider from a shell command, so that the shell is not handed the items by mistake.

import { delimiter, join } from 'node:path'
import { didYouMean } from '../../util/nearest.ts'
import { statFile } from './named-files.ts'

/** The other names by which people know a provider, which its models' names also start with. */
const OTHER_NAMES: [RegExp, string][] = [
  [/^(?:claude|opus|sonnet|haiku)(?![a-z])/, 'anthropic'],
  [/^(?:(?:chat)?gpt|o\d)(?![a-z])/, 'openai'],
  [/^(?:google|vertex)(?![a-z])/, 'gemini'],
]
const EXTENSIONS = process.platform === 'win32' ? ['', '.exe', '.cmd', '.bat'] : ['']

/** Says what is wrong with a `--reasoning` that is no provider, and yet is surely no command. `known` are the providers. */
export function describeNearMiss(written: string, known: string[], env: NodeJS.ProcessEnv): string | undefined {
  const [, word, address] = /^(\w[\w.:/-]*)(@\S*)?$/.exec(written) ?? []
  if (!word) return undefined
  // The program `claude` exists, but on its own it is a coding agent with tools, and knows nothing of the protocol.
  if (written === 'claude')
    return 'unknown reasoning model "claude"; did you mean "anthropic", with an API key, or "claude-code"?'
  if (isProgram(written, env)) return undefined
  if (address && word === 'claude-code') return '--reasoning claude-code takes no address'
  const stems = known.map((name) => name.replace('@<url>', ''))
  if (stems.includes(word))
    return `--reasoning ${word}${address ?? ''} needs a URL, such as ${word}@http://localhost:8080`
  const suggestion = suggestProvider(word.toLowerCase(), stems) || (address ? `; known: ${known.join(', ')}` : '')
  // The address is left out, since it could hold a secret.
  return suggestion ? `unknown reasoning model "${word}"${suggestion.replace('"chat"', '"chat@<url>"')}` : undefined
}

function suggestProvider(word: string, known: string[]): string {
  const misspelt = didYouMean(word, known)
  if (misspelt) return misspelt
  const provider =
    known.find((name) => word.startsWith(name) && /[-_:/]/.test(word.charAt(name.length))) ??
    OTHER_NAMES.find(([pattern]) => pattern.test(word))?.[1]
  return provider ? `; did you mean "${provider}", with the model in --reasoning-model?` : ''
}

function isProgram(word: string, env: NodeJS.ProcessEnv): boolean {
  const folders = word.includes('/') ? ['.'] : (env.PATH ?? '').split(delimiter)
  return folders.some((folder) => EXTENSIONS.some((extension) => statFile(join(folder, word + extension))))
}
