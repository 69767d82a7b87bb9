// A job is what a user runs again: these questions over this input. Runs of different jobs never affect each other.
import { realpathSync, statSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import { hashKey } from './disk-map.ts'
import { select } from './sql.ts'

export interface JobParts {
  set: string
  /** The fingerprint of the questions' wording. */
  wording: string
  /** Paths or globs, as they were typed. */
  inputs: string[]
  /** The sheet of a workbook, where one was named. */
  sheet?: string
  /** The folder that relative inputs start from. */
  cwd: string
  /** Tells apart the jobs whose input has no path, such as standard input. */
  project: string
}

/**
 * Names the job of a run that was given no name, such as `triage-jan.csv-3f9a1c2e`. The wording counts only for
 * `--ask`, where nothing else names the questions. Stored runs carry these names, so the recipe must not change.
 */
export function defaultJobName({ set, wording, inputs, sheet, cwd, project }: JobParts): string {
  const paths = [...new Set(inputs.filter((input) => input !== '-').map((input) => resolveInput(input, cwd)))].sort()
  const parts = [set, set === 'ask' ? wording : null, paths.length > 0 ? paths : project]
  const key = JSON.stringify(sheet === undefined ? parts : [...parts, sheet])
  return `${slugify(`${set}-${basename(paths[0] ?? project)}`)}-${hashKey(key).slice(0, 8)}`
}

function resolveInput(input: string, cwd: string): string {
  const path = resolve(cwd, input)
  try {
    const stats = statSync(path)
    // The real path of a pipe differs on every run.
    return stats.isFile() || stats.isDirectory() ? realpathSync(path) : path
  } catch {
    return path
  }
}

function slugify(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^a-z0-9._]+/g, '-')
    .replace(/^[-.]+|[-.]+$/g, '')
    .slice(0, 60)
}

/** The folder for a job's own files. A name that is unsafe as a folder's gets a digest, so that no two share one. */
export function jobFolder(home: string, job: string): string {
  const isSafe = /^[a-z0-9][a-z0-9._-]{0,78}[a-z0-9]$/.test(job)
  return join(home, 'jobs', isSafe ? job : `${slugify(job)}~${hashKey(job).slice(0, 8)}`)
}

/** Gives a job to each run that was stored before jobs existed. Such a run recorded its project, but not its own folder. */
export async function assignMissingJobs(db: DuckDBConnection): Promise<void> {
  const runs = await select<Omit<JobParts, 'cwd'> & { ids: string[] }>(
    db,
    `SELECT "set", questions_fingerprint AS wording, coalesce(inputs, []) AS inputs, coalesce(project, '') AS project,
       list(run_id) AS ids
     FROM store.run_start WHERE job IS NULL GROUP BY ALL`,
  )
  for (const run of runs) {
    await db.run(`UPDATE store.run_start SET job = $1 WHERE run_id IN (SELECT unnest(string_split($2, ',')))`, [
      defaultJobName({ ...run, cwd: run.project }),
      run.ids.join(','),
    ])
  }
}
