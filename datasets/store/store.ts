import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { copyFile, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { DuckDBConnection } from '@duckdb/node-api'
import { tryOrIgnore } from '../../util/files.ts'
import { makeUniqueName, Owner } from '../../util/owner.ts'
import { logFolder } from '../logs/decisions.ts'
import { eventFolder } from '../logs/events.ts'
import { expireAll } from '../logs/expiry.ts'
import { ATTACH_OPTIONS, HeldError, withDatabase } from './attach.ts'
import { foldJournals } from './fold.ts'
import { foldHooks, listPendingDays } from './fold-hooks.ts'
import { Journal } from './journal.ts'
import { withEnoughMemory } from './memory.ts'
import { EMPTY_STORE, listPendingMigrations, migrate, NewerStoreError } from './migrations.ts'
import { literal } from './sql.ts'
import { NO_MERGING, withMergedTails } from './tails.ts'
import { NOTHING_UNFOLDED, readUnfolded, type Unfolded } from './unfolded.ts'

export interface ReadOptions {
  /** Reads a private copy rather than wait long for another program to let go of the file. */
  copyIfHeld?: boolean
  /** Throws the `HeldError` rather than wait long. */
  failIfHeld?: boolean
  /** DuckDB settings, in place of the frugal ones that suit a run. */
  settings?: Record<string, string>
}

/** How long to wait for the file before warning. Other Bouncer processes hold it for less than this. */
const PATIENCE_MS = 2000
const POLL_MS = 40
/** A usual segment fits in this. DuckDB keeps what it has read up to its limit, so a higher one would fill as the store grows. */
const FOLD_MEMORY_MB = 80
/** The largest record fits in this. */
const REWRITE_MEMORY_MB = 1000

/**
 * The data folder. Runs append to journals, and folding copies the journals' lines into the DuckDB database. The
 * database is locked only during a fold or a read.
 */
export class Store {
  readonly path: string
  /** This process's own folder, removed on `close`. */
  readonly scratch: string
  /** Set when the last fold failed, so a read may lack rows that the journals hold. */
  behind = false
  private readonly owner: Owner
  private readonly journals: string
  private readonly hookLogs: string[]
  private readonly closed = new Set<string>()
  /** What the last fold needed, which the next one starts with. */
  private foldMemoryMb = FOLD_MEMORY_MB

  constructor(
    readonly home: string,
    private readonly warn: (message: string) => void = () => {},
  ) {
    // DuckDB takes what follows a "?" for a URL's query, and misplaces its log.
    if (home.includes('?')) throw new Error(`the data folder cannot have "?" in its path: ${home}`)
    this.path = join(home, 'bouncer.duckdb')
    this.journals = join(home, 'journal')
    this.hookLogs = [logFolder(home), eventFolder(home)]
    this.owner = new Owner(join(home, 'locks'))
    this.scratch = join(home, 'tmp', this.owner.nameFile('scratch'))
    for (const folder of [this.journals, this.scratch]) mkdirSync(folder, { recursive: true, mode: 0o700 })
    this.owner.removeOrphans(join(home, 'tmp'))
    expireAll(home)
  }

  /** Whether no run has written to this store. */
  get isNew(): boolean {
    return readdirSync(this.journals).length === 0 && !existsSync(this.path)
  }

  /** Nothing of a draft counts until `publishJournal`. */
  openJournal(runId: string, onFailure: (error: Error) => void, { isDraft = false } = {}): Journal {
    // Another DuckDB client that found no file would make one that is no store. The next fold reports a failure.
    tryOrIgnore(() => this.createIfMissing())
    return new Journal(join(isDraft ? this.scratch : this.journals, `${this.owner.nameFile(runId)}.jsonl`), onFailure)
  }

  publishJournal(draft: Journal): void {
    draft.close()
    renameSync(draft.path, join(this.journals, basename(draft.path)))
  }

  closeJournal(journal: Journal): void {
    journal.close()
    this.closed.add(basename(journal.path))
  }

  /** Throws a `HeldError` at once if another program has the file. The journals then keep what they hold. */
  async fold(): Promise<void> {
    this.createIfMissing()
    await this.foldInto(this.path)
  }

  /** Folds, then lends a read-only connection. `use` runs once. */
  async read<T>(use: (db: DuckDBConnection) => Promise<T>, options: ReadOptions = {}): Promise<T> {
    const since = performance.now()
    let told = false
    for (;;) {
      try {
        this.createIfMissing()
        const settings = this.settings(options.settings)
        // Starting an engine takes 40 ms, so the engine that finds the store up to date also does the reading.
        const current =
          readdirSync(this.journals).length === 0 &&
          !existsSync(`${this.path}.wal`) &&
          (await withDatabase(this.path, 'read', settings, async (db) => (await this.isCurrent(db)) && [await use(db)]))
        if (current) return current[0] as T
        await this.catchUp()
        return await withDatabase(this.path, 'read', settings, use)
      } catch (error) {
        if (!(error instanceof HeldError)) throw error
        if (!told && performance.now() - since > PATIENCE_MS) {
          if (options.failIfHeld) throw error
          const copy = options.copyIfHeld && (await this.snapshot())
          this.warn(`${error.holder} is holding ${this.path}; ${copy ? 'reading a copy' : 'waiting for it'}`)
          if (copy) return withDatabase(copy, 'read', this.settings(options.settings), use).finally(() => rm(copy))
          told = true
        }
        await sleep(POLL_MS * (1 + Math.random()))
      }
    }
  }

  /**
   * As `read` with `copyIfHeld`, but a few small journals are not folded: `use` gets their records instead. The hooks'
   * lines in the database may be out of date.
   */
  async readWithoutFolding(use: (db: DuckDBConnection, unfolded: Unfolded) => Promise<void>): Promise<void> {
    const unfolded = readUnfolded(this.journals)
    try {
      if (unfolded && existsSync(this.path) && !existsSync(`${this.path}.wal`)) {
        const wasRead = await withDatabase(this.path, 'read', this.settings(), async (db) => {
          if ((await listPendingMigrations(db)).length > 0) return false
          await use(db, unfolded)
          return true
        })
        if (wasRead) return
      }
    } catch (error) {
      if (!(error instanceof HeldError)) throw error
    }
    return this.read((db) => use(db, NOTHING_UNFOLDED), { copyIfHeld: true })
  }

  /** As `read`, but `use` starts again with more than `memoryMb` if it runs out, so it must be safe to repeat. */
  readRepeatably<T>(
    use: (db: DuckDBConnection) => Promise<T>,
    options: ReadOptions & { memoryMb: number },
  ): Promise<T> {
    return withEnoughMemory(options.memoryMb, (memory_limit) =>
      this.read(use, { ...options, settings: { ...options.settings, memory_limit } }),
    )
  }

  /**
   * Replaces the database with an empty one that `fill` has copied into, since DuckDB does not give back deleted space.
   * `fill` finds the old one as `bouncer`. Reading it keeps every writer out meanwhile.
   */
  async rewrite(fill: (db: DuckDBConnection) => Promise<void>): Promise<void> {
    await this.readRepeatably(
      async (db) => {
        const fresh = this.createEmpty()
        const { ino } = statSync(this.path)
        await db.run(`ATTACH ${literal(fresh)} AS fresh (${ATTACH_OPTIONS.write}); USE fresh; BEGIN`)
        await fill(db)
        await db.run('COMMIT; USE bouncer; CHECKPOINT fresh; DETACH fresh')
        if (existsSync(`${this.path}.wal`) || statSync(this.path).ino !== ino)
          throw new Error('the store changed meanwhile; try again')
        renameSync(fresh, this.path)
      },
      { memoryMb: REWRITE_MEMORY_MB },
    )
  }

  close(): void {
    rmSync(this.scratch, { recursive: true, force: true })
    this.owner.release()
  }

  private settings(others?: Record<string, string>): Record<string, string> {
    return { temp_directory: join(this.scratch, 'spill'), ...others }
  }

  private async isCurrent(db: DuckDBConnection): Promise<boolean> {
    return (await listPendingMigrations(db)).length === 0 && (await listPendingDays(db, this.hookLogs)).length === 0
  }

  /** What is already in the database stays readable when a fold fails, as it does on a full disk. */
  private async catchUp(): Promise<void> {
    try {
      await this.foldInto(this.path)
    } catch (error) {
      if (error instanceof HeldError || error instanceof NewerStoreError) throw error
      if ((await withDatabase(this.path, 'read', this.settings(), listPendingMigrations)).length > 0) throw error
      this.behind = true
      this.warn(
        `the newest rows are safe in ${this.journals}, but not yet in the database: ${(error as Error).message}`,
      )
    }
  }

  private foldInto(path: string): Promise<void> {
    return withEnoughMemory(this.foldMemoryMb, (memoryLimit) => {
      this.foldMemoryMb = Number.parseInt(memoryLimit, 10)
      return this.foldWithin(path, memoryLimit)
    })
  }

  private foldWithin(path: string, memory_limit: string): Promise<void> {
    const isCopy = path !== this.path
    return withDatabase(path, 'write', this.settings({ memory_limit, ...NO_MERGING }), async (db) => {
      await migrate(db, this.scratch)
      await withMergedTails(db, async () => {
        await foldJournals(db, {
          journals: this.journals,
          scratch: this.scratch,
          checkWriter: (name) => (this.closed.has(name) ? 'ended' : this.owner.checkOwner(join(this.journals, name))),
          keepJournals: isCopy,
        })
        await foldHooks(db, this.hookLogs, { scratch: this.scratch, keep: isCopy })
      })
      this.behind = false
    })
  }

  /** Creates a database in the scratch folder, because one left half-made at the real path would never open. */
  private createEmpty(): string {
    const fresh = join(this.scratch, makeUniqueName('new'))
    writeFileSync(fresh, readFileSync(EMPTY_STORE), { mode: 0o600, flush: true })
    return fresh
  }

  private createIfMissing(): void {
    if (existsSync(this.path)) return
    const fresh = this.createEmpty()
    try {
      linkSync(fresh, this.path)
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
    } finally {
      rmSync(fresh)
    }
  }

  /** Makes a folded copy. Returns undefined if the holder was writing just then or the system forbids the copy. */
  private async snapshot(): Promise<string | undefined> {
    const copy = join(this.scratch, makeUniqueName('copy'))
    try {
      await copyFile(this.path, copy)
      if (existsSync(`${this.path}.wal`)) await copyFile(`${this.path}.wal`, `${copy}.wal`)
      await this.foldInto(copy)
      return copy
    } catch {
      await rm(copy, { force: true })
      return undefined
    }
  }
}
