import { statSync } from 'node:fs'
import type { Conversation } from '../../datasets/logs/conversations.ts'
import type { History } from '../../policy/loss/types.ts'
import { tryOrIgnore } from '../../util/files.ts'
import { quickHash } from '../../util/fingerprint.ts'
import { once } from '../../util/once.ts'

const MOST_MADE = 500

/** Tells the files that a conversation made from the user's. It began when its transcript was created. */
export function openHistory(conversation: Conversation, transcriptPath: unknown): History {
  const recall = once(() => conversation.recall().made ?? {})
  return {
    // A file system that keeps no such time gives 0.
    startedAt: () => tryOrIgnore(() => statSync(transcriptPath as string).birthtimeMs) || undefined,
    findMadeAt: (path) => recall()[`#${quickHash(path)}`],
    noteMade(paths) {
      // The mark keeps a digest of digits alone from being sorted as a number.
      const added = paths.map((path) => [`#${quickHash(path)}`, Date.now()])
      conversation.update(({ made = {} }) => ({
        made: Object.fromEntries([...Object.entries(made), ...added].slice(-MOST_MADE)),
      }))
    },
  }
}
