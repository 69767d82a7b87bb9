// Compiling the commands takes longer than judging an item, so the build saves V8's compiled code beside them.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Script } from 'node:vm'
import { tryOrIgnore } from '../../util/files.ts'

const BUNDLE = join(__dirname, 'program.cjs')
/** Another version of Node finds no cache, and compiles the bundle as usual. */
export const CODE_CACHE = join(__dirname, `program-${process.version}-${process.platform}-${process.arch}.cache`)

/** The bundle is one function expression. It is given `import`, which a script from a code cache cannot call itself. */
export function loadBundle(): { script: Script; commands: typeof import('./main.ts') } {
  const cachedData = tryOrIgnore(() => readFileSync(CODE_CACHE))
  // The build writes only ASCII, which is far quicker to read as Latin-1.
  const script = new Script(readFileSync(BUNDLE, 'latin1'), { filename: BUNDLE, cachedData })
  const bundle = { exports: {} as typeof import('./main.ts') }
  script.runInThisContext()(bundle, require, __dirname, BUNDLE, (id: string) => import(id))
  return { script, commands: bundle.exports }
}
