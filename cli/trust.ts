import type { Command } from 'commander'
import { inert } from '../policy/inert.ts'
import { dataHome, projectRoot, repoPolicyPath } from '../policy/locate.ts'
import { trust } from '../policy/trust.ts'
import { print } from './io.ts'

export function trustCommand(program: Command): void {
  program
    .command('trust')
    .summary("accept this repository's policy as it is now")
    .description("Let this repository's .bouncer.yaml replace your own policy, until the file next changes.")
    .addHelpText('after', '\nExample:\n  less .bouncer.yaml && bouncer trust')
    .action(async () => {
      const { loadPolicy } = await import('../policy/load.ts')
      const path = repoPolicyPath('.')
      if (!path) throw new Error(`${projectRoot('.')} has no .bouncer.yaml`)
      const { text, backend, mode } = loadPolicy({ path })
      trust(dataHome(), path, text)
      print(inert(`Trusted ${path} (backend ${backend}, mode ${mode}).`))
    })
}
