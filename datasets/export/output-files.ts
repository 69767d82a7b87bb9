import { createHash } from 'node:crypto'
import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { replaceFile } from '../../util/files.ts'
import { type Chunks, writeWholeFile } from '../../util/whole-file.ts'
import { expandPaths, findFiles } from '../sources/find.ts'
import type { SourceOptions } from '../sources/index.ts'

export interface RunInputs {
  paths: string[]
  options: SourceOptions
}

/** Throws for an output that could not be written, or that would replace an input or another output. */
export function checkWritable(home: string, outputs: (string | undefined)[], inputs: RunInputs): void {
  const taken = inputs.paths.map(toRealPath)
  for (const path of outputs.filter((each) => each !== undefined)) {
    const real = toRealPath(path)
    if (taken.includes(real)) throw new Error(`cannot write ${path}: this run already reads or writes it`)
    if (existsSync(path) && !existsSync(locateMarker(home, path)) && isInput(real, inputs))
      throw new Error(`cannot write ${path}: it is one of the inputs`)
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
      throw new Error(`cannot write ${path}: it is a folder`)
    if (!existsSync(dirname(path))) throw new Error(`cannot write ${path}: there is no folder ${dirname(path)}`)
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK)
    taken.push(real)
  }
}

/** Writes a file and marks it as an output, so that a later run may replace it although it lies among the inputs. */
export async function writeOutput(home: string, path: string, chunks: Chunks, mode?: number): Promise<void> {
  await writeWholeFile(path, chunks, mode)
  if (statSync(path).isFile()) replaceFile(locateMarker(home, path), '')
}

function isInput(realPath: string, { paths, options }: RunInputs): boolean {
  for (const found of findFiles(expandPaths(paths, options), options))
    if ('path' in found && toRealPath(found.path) === realPath) return true
  return false
}

function locateMarker(home: string, path: string): string {
  return join(home, 'outputs', createHash('sha256').update(realpathSync(path)).digest('hex'))
}

function toRealPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(path)
}
