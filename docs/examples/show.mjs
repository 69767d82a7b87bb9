import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

export const cwd = fileURLToPath(new URL('../..', import.meta.url))

/** Prints a command as a user would type it, and runs it. */
export function bouncer(args) {
  const shown = args.map((arg) => (/^[\w@./:=-]+$/.test(arg) ? arg : `"${arg}"`))
  console.log(`\n$ node bin/bouncer.cjs ${shown.join(' ')}\n`)
  return spawnSync(process.execPath, ['bin/bouncer.cjs', ...args], { cwd, stdio: 'inherit' })
}
