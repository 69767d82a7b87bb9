// The program's entry point. A hook event runs from V8's code cache; anything else is a command.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Script } from 'node:vm'
import { dataHome } from '../policy/locate.ts'
import { replaceFile, tryOrIgnore } from '../util/files.ts'

/** Set by the build: where the bundles are, and the hash of each event's. */
declare const BUNDLES: { folder: string; events: Record<string, string> }

const folder = join(__dirname, BUNDLES.folder)

/** The file is one function expression, since joining text to it here would copy it. */
function runCached(file: string, hash: string): void {
  const cache = join(dataHome(), 'cache', `code-${hash}-${process.version}-${process.arch}`)
  const cachedData = tryOrIgnore(() => readFileSync(cache))
  const script = new Script(readFileSync(file, 'utf8'), { filename: file, cachedData })
  if (!cachedData || script.cachedDataRejected) {
    // By the end, the functions that a call needs have been compiled.
    process.once('exit', () => tryOrIgnore(() => replaceFile(cache, script.createCachedData())))
  }
  const requireBeside = (id: string): unknown => require(id.startsWith('.') ? join(folder, id) : id)
  script.runInThisContext()(requireBeside, folder)
}

const [given = '', ...flags] = process.argv.slice(2)
const [option = ''] = flags
const name = given === 'stop' ? 'event' : given
const namesAgent =
  name === 'pretooluse' && flags.some((flag) => flag.startsWith('--agent')) && !flags.includes('--help')
// Copilot denies a call when its hook fails, so no fault may show in the exit status. It gives its hooks this variable.
if (name === 'pretooluse' && (/copilot/i.test(flags.join()) || process.env.COPILOT_PROJECT_DIR)) {
  process.on('exit', () => {
    process.exitCode = 0
  })
}
const isEvent = Object.hasOwn(BUNDLES.events, name) && (namesAgent || ['', '--later'].includes(option))
const hash = isEvent && BUNDLES.events[name]
if (hash) runCached(join(folder, `${name}.cjs`), hash)
else require(join(folder, 'commands.cjs'))
