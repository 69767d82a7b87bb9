// The files that a job keeps in the data folder, beside its rows in the database.
import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { replaceFile } from '../../util/files.ts'
import { jobFolder } from './jobs.ts'

const UNDELIVERED = '.undelivered'

export class JobFiles {
  private readonly folder: string
  /** The path of the escalated items of the job's newest run over its whole input. */
  readonly manifest: string

  constructor(home: string, job: string) {
    this.folder = jobFolder(home, job)
    this.manifest = join(this.folder, 'escalations.json')
  }

  /** The path of the escalated items of a run that covered only a part of the job. No other run replaces them. */
  runManifest(runId: string): string {
    return join(this.folder, `${runId}.escalations.json`)
  }

  /** Until `markDelivered`, the run's rows are not known to have reached the user, whatever its status says. */
  markUndelivered(runId: string): void {
    replaceFile(join(this.folder, runId + UNDELIVERED), '')
  }

  markDelivered(runId: string): void {
    rmSync(join(this.folder, runId + UNDELIVERED), { force: true })
  }

  isUndelivered(runId: string): boolean {
    return existsSync(join(this.folder, runId + UNDELIVERED))
  }

  removeRuns(runIds: Set<string>): void {
    for (const name of existsSync(this.folder) ? readdirSync(this.folder) : []) {
      if (runIds.has(name.slice(0, name.indexOf('.')))) rmSync(join(this.folder, name), { force: true })
    }
  }

  removeAll(): void {
    rmSync(this.folder, { recursive: true, force: true })
  }
}
