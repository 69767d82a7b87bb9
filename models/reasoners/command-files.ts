import { hash } from 'node:crypto'
import { readFileSync, type Stats, statSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Adoption, Stamp } from '../backend.ts'
import { findNamedFiles, type NamedFile, statFile } from './named-files.ts'

/** A larger file, such as a model's weights, is known by its size and time. */
const LARGEST_HASHED = 128 * 1024 * 1024
const SCRIPT = /\.(?:sh|bash|zsh|py|[cm]?[jt]s|rb|pl|php|lua|r|ps1|bat|cmd)$/i

/**
 * The files behind a reasoning command. A stamp maps a hash of each one's name to a hash of its content. A file that
 * changes during a call is the command's output, such as a log, and is left out unless it is a script.
 */
export class CommandFiles {
  private readonly files: NamedFile[]
  private readonly hashes = new Map<string, { version: string; hash: string }>()
  private current: Stamp | undefined

  constructor(line: string, env: NodeJS.ProcessEnv) {
    this.files = findNamedFiles(line, env)
  }

  /** Call this before the command runs. The function that it returns gives the answer's stamp afterwards. */
  watch(): () => Stamp {
    const before = this.files.map(({ path }) => describeVersion(statFile(path)))
    return () => {
      const changed = this.files.filter(({ path }, at) => describeVersion(statFile(path)) !== before[at])
      const stamp = this.stamp(this.files.filter((file) => !changed.includes(file)))
      // Nobody knows which version of a script answered when it was edited during the call.
      for (const { word, path } of changed) if (SCRIPT.test(path)) stamp[shortHash(word)] = 'edited'
      return stamp
    }
  }

  matches(stamp: Stamp): boolean {
    this.current ??= this.stamp(this.files)
    return Object.entries(stamp).every(([name, content]) => this.current?.[name] === content)
  }

  /**
   * An answer with no stamp is stale when a file was modified after it was paid for. The times of a fresh checkout say
   * nothing about edits, so that holds only for answers that are younger than the file's folder.
   */
  adopt(wasDuringRun: (time: number) => boolean): Adoption {
    const inputs = this.files.flatMap((file) => {
      const stats = statFile(file.path)
      const isInput = stats && (SCRIPT.test(file.path) || (stats.size > 0 && !wasDuringRun(stats.mtimeMs)))
      return isInput ? [{ ...file, modified: stats.mtimeMs }] : []
    })
    const stale = inputs.map(({ path, modified }) => ({ from: statSync(dirname(path)).birthtimeMs, to: modified }))
    return { stamp: this.stamp(inputs), stale }
  }

  private stamp(files: NamedFile[]): Stamp {
    return Object.fromEntries(files.map(({ word, path }) => [shortHash(word), this.hashContent(path)]))
  }

  private hashContent(path: string): string {
    const stats = statFile(path)
    const version = describeVersion(stats)
    const known = this.hashes.get(path)
    if (known?.version === version) return known.hash
    let content: Buffer | string = version
    try {
      if (stats && stats.size <= LARGEST_HASHED) content = readFileSync(path)
    } catch {
      // A file that cannot be read is known by its size and time too.
    }
    const hashed = { version, hash: shortHash(content) }
    this.hashes.set(path, hashed)
    return hashed.hash
  }
}

const describeVersion = (stats?: Stats): string => `${stats?.size} ${stats?.mtimeMs}`

const shortHash = (content: Buffer | string): string => hash('sha256', content).slice(0, 16)
