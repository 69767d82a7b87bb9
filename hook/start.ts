// The program's entry point. A hook event runs from V8's code cache; anything else is a command.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Script } from 'node:vm'
import { dataHome } from '../policy/locate.ts'
import { replaceFile, tryOrIgnore } from '../util/files.ts'

/** Set by the build: where the bundles are, and the hash of each event's and of each that is loaded only when needed. */
declare const BUNDLES: { folder: string; events: Record<string, string>; lazy: Record<string, string> }

const folder = join(__dirname, BUNDLES.folder)

/** Evaluates a function expression from V8's code cache. */
function compileCached(source: string, filename: string, hash: string): (...args: unknown[]) => void {
  const cache = join(dataHome(), 'cache', `code-${hash}-${process.version}-${process.arch}`)
  const cachedData = tryOrIgnore(() => readFileSync(cache))
  const script = new Script(source, { filename, cachedData })
  if (!cachedData || script.cachedDataRejected) {
    // By the end, the functions that a call needs have been compiled.
    process.once('exit', () => tryOrIgnore(() => replaceFile(cache, script.createCachedData())))
  }
  return script.runInThisContext()
}

const lazyModules = new Map<string, { exports: unknown }>()

/** The `require` that the bundles get. They name each other as `./name.cjs`. */
function requireBeside(id: string): unknown {
  const hash = BUNDLES.lazy[id]
  if (!hash) return require(id)
  let loaded = lazyModules.get(id)
  if (!loaded) {
    const file = join(folder, id)
    const source = `(function (require, module, __dirname) {${readFileSync(file)}\n})`
    loaded = { exports: {} }
    compileCached(source, file, hash)(requireBeside, loaded, folder)
    lazyModules.set(id, loaded)
  }
  return loaded.exports
}

/** An event's bundle is one function expression in ASCII, so that it is neither decoded nor copied here. */
function runCached(file: string, hash: string): void {
  compileCached(readFileSync(file, 'latin1'), file, hash)(requireBeside, folder)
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
