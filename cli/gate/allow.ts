import type { Command } from 'commander'
import {
  type Decision,
  getDecisionId,
  hasId,
  recentDecisions,
  type WaiverChange,
} from '../../datasets/logs/decisions.ts'
import { grantWaiver, listWaivers, ONCE_LASTS_MS, revokeWaiver } from '../../datasets/logs/waivers.ts'
import { isStop } from '../../policy/gate/modes.ts'
import { projectRoot } from '../../policy/locate.ts'
import { formatCall } from '../../reports/gate/call.ts'
import type { Context, Result, ToAction } from '../command.ts'

interface AllowFlags {
  always?: boolean
  list?: boolean
  revoke?: string
  json?: boolean
}

export function allowCommand(program: Command, toAction: ToAction): void {
  program
    .command('allow')
    .summary('let a call through that the gate stopped')
    .description(
      "Grant a waiver, which lets one exact call through the gate: the same tool, input and folder. With no id, it is for this project's last stop.",
    )
    .argument('[id]', 'the id that the stop showed')
    .argument('[always]', 'the word "always", which is the same as --always')
    .option('--always', 'let it through every time, not just once')
    .option('--list', 'list the waivers that are in force')
    .option('--revoke <id>', 'end a waiver')
    .option('--json', 'print the waivers as JSON')
    .addHelpText('after', '\nExample:\n  bouncer allow 3f9a1c07 --always')
    .action(toAction(runAllow))
}

function runAllow(context: Context, first: string | undefined, second: string | undefined, flags: AllowFlags): Result {
  const words = [first ?? [], second ?? []].flat()
  const [id, extra] = words.filter((word) => word !== 'always' && word !== 'once')
  if (extra) throw new Error(`after the id comes "once" or "always", not "${extra}"`)
  if (flags.list) return showWaivers(listWaivers(context.home))
  if (flags.revoke !== undefined) return showWaivers(revokeWaivers(context.home, flags.revoke))
  const kind = flags.always || words.includes('always') ? 'always' : 'once'
  return showWaivers([grantWaiver(context.home, findStoppedCall(context, id), kind)])
}

function showWaivers(waivers: WaiverChange[]): Result {
  return { json: waivers, text: waivers.map(describeWaiver).join('\n') || 'No waiver stands.' }
}

/** Finds the stopped call to waive. With no id, only a recent stop in this project will do: another conversation may have been stopped since. */
function findStoppedCall({ home, cwd: folder }: Context, id: string | undefined): Decision & { call: string } {
  const project = projectRoot(folder)
  const isHere = ({ cwd = '' }: Decision): boolean =>
    `${cwd}/`.startsWith(`${project}/`) || projectRoot(cwd) === project
  for (const decision of recentDecisions(home, id ? undefined : new Date(Date.now() - ONCE_LASTS_MS))) {
    const { call, emitted } = decision
    if (!call || !(id ? hasId(decision, id) : isStop(emitted))) continue
    if (id || isHere(decision)) return { ...decision, call }
  }
  const wanted = id ? `no stopped call has the id "${id}"` : 'no call was stopped in this project in the last hour'
  throw new Error(`${wanted}; "status" lists the latest stops with their ids`)
}

function revokeWaivers(home: string, id: string): WaiverChange[] {
  const named = listWaivers(home).filter((waiver) => hasId(waiver, id))
  if (named.length === 0) throw new Error(`no waiver in force has the id "${id}"; --list shows those that are`)
  for (const waiver of named) revokeWaiver(home, waiver)
  return named.map((waiver) => ({ ...waiver, action: 'revoked' }))
}

function describeWaiver(waiver: WaiverChange): string {
  const what = { once: 'Waived once, within the hour', always: 'Waived for good', revoked: 'No longer waived' }
  return `${what[waiver.action]} (${getDecisionId(waiver)}): ${formatCall(waiver, 300)}${waiver.cwd ? `, in ${waiver.cwd}` : ''}`
}
