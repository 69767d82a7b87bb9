import { Readable, Writable } from 'node:stream'
import { BOUNCER } from '../../cli/commands.ts'
import { runCommand } from '../../cli/program.ts'

let busy = false

/** A process has one folder and one environment, so it runs one command at a time. */
export const isFree = () => !busy

/** Runs a command as a process of its own would, without the second that one takes to load. */
export async function inProcess(args, { cwd, env, input = '' }) {
  const output = { stdout: '', stderr: '' }
  const sink = (name) =>
    new Writable({
      write(chunk, _, done) {
        output[name] += chunk
        done()
      },
    })
  const streams = { stdin: Readable.from([Buffer.from(input)]), stdout: sink('stdout'), stderr: sink('stderr') }
  const before = { cwd: process.cwd(), env: { ...process.env }, streams: Object.getOwnPropertyDescriptors(process) }
  busy = true
  try {
    process.chdir(cwd)
    setEnv(env)
    for (const [name, value] of Object.entries(streams)) Object.defineProperty(process, name, { value })
    const code = await runCommand(BOUNCER, args, {
      ...streams,
      openStdin: () => streams.stdin,
      env: process.env,
      cwd: process.cwd(),
    })
    return { code, ...output }
  } finally {
    for (const name of Object.keys(streams)) Object.defineProperty(process, name, before.streams[name])
    setEnv(before.env)
    process.chdir(before.cwd)
    process.exitCode = undefined
    busy = false
  }
}

function setEnv(env) {
  for (const name of Object.keys(process.env)) if (env[name] === undefined) delete process.env[name]
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value
}
