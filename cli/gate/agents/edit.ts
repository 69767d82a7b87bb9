import { lstatSync, mkdirSync, rmSync } from 'node:fs'
import { dirname } from 'node:path'
import { writeWholeFile } from '../../../util/whole-file.ts'
import { addHook, formatNewFile, removeHook } from './hook-entry.ts'
import { readText } from './json-file.ts'
import type { AgentSettings } from './settings.ts'

/** Adds the hook to a settings file, or removes it. Gives whether the file changed. */
export async function editSettings(agent: AgentSettings, path: string, { remove = false }): Promise<boolean> {
  const newFile = formatNewFile(agent)
  let before: string
  let after: string
  try {
    const text = readText(path)
    before = text?.trim() ? text : newFile
    after = remove ? removeHook(before, agent) : addHook(before, agent)
  } catch (error) {
    throw new Error(`${path} was left as it is, because ${(error as Error).message}`)
  }
  if (after === before) return false
  mkdirSync(dirname(path), { recursive: true })
  if (after === newFile && !lstatSync(path).isSymbolicLink()) rmSync(path)
  else await writeWholeFile(path, [after])
  return true
}
