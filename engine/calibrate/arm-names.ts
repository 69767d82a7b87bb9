// An arm is one model's answers in a comparison. Users write it as `[name=]value`.
import { existsSync } from 'node:fs'

export interface ArmName {
  name: string
  /** A backend as `backend[#model]`, a log's path, or a stored run. */
  value: string
}

/** `toName` names an arm that was given no name. Arms that would share such a name are numbered. */
export function parseArmNames(written: string[], toName = (value: string): string => value): ArmName[] {
  const arms: ArmName[] = []
  for (const each of written) {
    const [, givenName, value = each] = (existsSync(each) ? undefined : /^([\w.-]+)=(.+)$/s.exec(each)) ?? []
    const name = givenName ?? toName(value)
    const isTaken = arms.some((arm) => arm.name === name)
    if (isTaken && givenName) throw new Error(`two arms are named "${name}"`)
    arms.push({ name: isTaken ? `${name}-${arms.length + 1}` : name, value })
  }
  return arms
}
