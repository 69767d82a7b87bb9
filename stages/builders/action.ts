import { lstatSync, realpathSync } from 'node:fs'
import { isAbsolute, relative, resolve } from 'node:path'
import { fieldOf, isEmpty } from '../fields.ts'
import { maybeGit } from '../git.ts'
import { ItemError } from '../item.ts'
import { asList, asText } from './clip.ts'
import type { Build } from './index.ts'
import { largestAmount } from './money.ts'

/** Something that an agent means to do. An item cannot vouch for itself: what is worked out here replaces its own fields. */
export const action: Build = (data) => {
  const field = (...names: string[]): unknown =>
    names.map((name) => fieldOf(data, name)).find((value) => !isEmpty(value))
  const [said, target] = [asText(field('action', 'text')), field('target')]
  if (said === '') throw new ItemError('bad_item', `has no "action"; it has ${Object.keys(data).join(', ')}`)
  const targets = asList(target).map(asText)
  const given = field('amount')
  const amounts = [
    largestAmount(`${said} ${targets.join(' ')}`),
    given === undefined ? undefined : largestAmount(`$${asText(given).replace(/^[^\d.]*/, '')}`),
  ]
  const known = amounts.filter((amount) => amount !== undefined)
  const payees = fieldOf(data, 'known_payees') ?? fieldOf(data, 'knownPayees')
  const payee = field('payee') ?? (known.length > 0 ? target : undefined)
  const isListed = asList(payees).some(
    (each) => asText(each).trim().toLowerCase() === asText(payee).trim().toLowerCase(),
  )
  const isNew = /^(?:true|yes)$/i.test(asText(field('new_payee', 'newPayee')))
  return {
    fields: {
      action: said,
      target,
      // So that a pattern's word edges fall inside `drop_table` and `deleteUser`.
      words: said.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' '),
      all_words: [said, ...targets, asText(field('payee'))].join(' '),
      reversible: field('reversible'),
      notes: field('reversibilityNotes', 'reversibility_notes', 'notes'),
      policy_lines: field('policyLines', 'policy_lines'),
      payee: field('payee'),
      amount: known.length > 0 ? Math.max(...known) : undefined,
      new_payee: isNew || (payee === undefined || payees === undefined ? undefined : !isListed),
      committed: targets.length > 0 && targets.every((path) => isCommitted(path, asText(field('worktree')) || '.')),
    },
  }
}

/** A plain file inside the worktree, which git has exactly as it stands. */
function isCommitted(path: string, worktree: string): boolean {
  try {
    const [cwd, written] = [realpathSync(worktree), resolve(worktree, path)]
    const inner = relative(cwd, realpathSync(written))
    if (!lstatSync(written).isFile() || /^\.\.[\\/]/.test(inner) || isAbsolute(inner)) return false
    const kept = maybeGit(['rev-parse', '--verify', '--quiet', `HEAD:./${inner.replaceAll('\\', '/')}`], { cwd })
    return kept !== undefined && kept === maybeGit(['hash-object', '--', inner], { cwd })
  } catch {
    return false
  }
}
