// Reads just enough of git's index to spare a process. `git help gitformat-index` gives the layout.
import { readFileSync } from 'node:fs'
import { tryOrIgnore } from '../../util/files.ts'

const HEADER_BYTES = 12
const FLAGS_AT = 60
const NAME_AT = 62

/** Whether a file may be marked `assume-unchanged` or `skip-worktree`. Only a plain index of version 2 rules it out. */
export function mayHaveMarks(gitFolder: string): boolean {
  const isPlain = (): boolean => {
    const index = readFileSync(`${gitFolder}/index`)
    if (index.readUInt32BE(4) !== 2) return false
    let at = HEADER_BYTES
    for (let left = index.readUInt32BE(8); left > 0; left--) {
      // With no mark, an entry's flags are just the length of its name.
      const length = index.readUInt16BE(at + FLAGS_AT)
      if (length > 0xfff || index.indexOf(0, at + NAME_AT) !== at + NAME_AT + length) return false
      at += (NAME_AT + length + 8) & ~7
    }
    // A split index keeps its other entries in the file that this extension names.
    return !index.includes('link', at)
  }
  return !tryOrIgnore(isPlain)
}
