import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { replaceFile, tryOrIgnore } from '../../util/files.ts'
import { quickHash } from '../../util/fingerprint.ts'
import { expire } from './expiry.ts'

/** What the hook remembers of one conversation. Hooks that run at once may lose a count, and no more. */
export interface Memory {
  session_id: string
  /** Calls to the judge: in all, and the latest that failed or ran over the budget in a row. */
  calls: number
  failures: number
  slow: number
  /** While the breaker is open: since when, and why. */
  open?: { at: number; because: string }
  /** Digests of what the user has been told. */
  told: string[]
  /** By a digest of its path, when the agent was about to make each of its latest files and folders. */
  made?: Record<string, number>
}

const MOST_TOLD = 32

const folder = (home: string): string => join(home, 'conversations')
const readMemory = (path: string): Memory | undefined => {
  const memory = existsSync(path) ? tryOrIgnore(() => JSON.parse(readFileSync(path, 'utf8'))) : undefined
  return Array.isArray(memory?.told) ? memory : undefined
}

export class Conversation {
  private readonly path: string

  constructor(
    private readonly home: string,
    private readonly id = '',
  ) {
    this.path = join(folder(home), `${quickHash(id)}.json`)
  }

  recall(): Memory {
    return readMemory(this.path) ?? { session_id: this.id, calls: 0, failures: 0, slow: 0, told: [] }
  }

  update(change: (memory: Memory) => Partial<Memory>): void {
    if (!existsSync(this.path)) expire(this.home, 'conversations')
    const memory = this.recall()
    tryOrIgnore(() => replaceFile(this.path, JSON.stringify({ ...memory, ...change(memory) })))
  }

  /** Gives the messages that the user has not had yet, which now count as told. A new `version` makes them untold again. */
  takeUntold(messages: string[], version = ''): string[] {
    if (messages.length === 0) return []
    const key = (message: string): string => quickHash(version + message)
    const known = this.recall().told
    const fresh = messages.filter((message) => !known.includes(key(message)))
    if (fresh.length > 0) this.update(({ told }) => ({ told: [...told, ...fresh.map(key)].slice(-MOST_TOLD) }))
    return fresh
  }
}

export function readMemories(home: string): Memory[] {
  return (tryOrIgnore(() => readdirSync(folder(home))) ?? []).flatMap(
    (name) => readMemory(join(folder(home), name)) ?? [],
  )
}
