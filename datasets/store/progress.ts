// A running job tells other processes how far it is through a file in its scratch folder, which ends with the process.
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { replaceFile, tryOrIgnore } from '../../util/files.ts'
import type { Store } from './store.ts'

const EVERY_MS = 1000

const fileName = (runId: string): string => `${runId}.progress.json`

/** Writes what `measure` gives, once a second. Gives the function that stops it. */
export function publishProgress({ scratch }: Store, runId: string, measure: () => object): () => void {
  const write = (): void => tryOrIgnore(() => replaceFile(join(scratch, fileName(runId)), JSON.stringify(measure())))
  const timer = setInterval(write, EVERY_MS).unref()
  return () => clearInterval(timer)
}

export function readProgress<Progress>({ scratch }: Store, runId: string): Progress | undefined {
  const folder = dirname(scratch)
  return readdirSync(folder)
    .map((owner) => tryOrIgnore(() => JSON.parse(readFileSync(join(folder, owner, fileName(runId)), 'utf8'))))
    .find(Boolean)
}
