import { existsSync, realpathSync } from 'node:fs'
import type { Stage } from '../pipeline/stage.ts'
import { chooseGating } from '../policy/gate/call.ts'
import { matchFastPath } from '../policy/gate/fast-path.ts'
import type { Gate } from '../policy/gate/types.ts'
import { toPosixPath } from '../policy/shell/paths.ts'
import { type Item, type Reason, settle } from './item/item.ts'

/** Deterministic allows: listed commands, chains that only read, and tools that the judge is not asked about. */
export function fastPath(gate: Gate): Stage<Item> {
  return {
    name: 'fast-path',
    run(item: Item): Item {
      const allow = (reason: Reason): Item =>
        settle(item, { status: 'ok', source: 'fast_path', verdict: 'allow', reason })
      if (!item.call) return item
      if (chooseGating(item.call.tool, gate) !== 'judge') return allow({ kind: 'not-gated' })
      // The fast path never approves a call that is too long to be logged whole.
      const entry = !item.truncated && !item.parts && matchFastPath(item.call, gate, resolveLinks)
      return entry ? allow({ kind: 'fast-path', ...entry }) : item
    },
  }
}

/** Follows the links in as much of a path as exists. */
function resolveLinks(path: string): string {
  const cut = path.lastIndexOf('/')
  if (existsSync(path)) return toPosixPath(realpathSync.native(path))
  return cut <= 0 || path.length > 1024 ? path : resolveLinks(path.slice(0, cut)) + path.slice(cut)
}
