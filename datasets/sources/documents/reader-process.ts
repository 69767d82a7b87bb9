// A small document can take any amount of memory or time to read, and the libraries cannot be interrupted. They therefore
// run in a process of their own, whose end costs one document and not the run.
import { type ChildProcess, fork } from 'node:child_process'
import pLimit from 'p-limit'
import { builtPath } from '../../../policy/locate.ts'
import { type DocumentReply, type DocumentRequest, type DocumentText, MEMORY_LIMIT } from './messages.ts'

const TIME_LIMIT_MS = 60_000
const IDLE_MS = 5000

const oneAtATime = pLimit(1)
/** The process is kept between documents, since it takes longer to start than most take to read. */
let idle: { child: ChildProcess; timer: NodeJS.Timeout } | undefined

/** Throws with the cause when the document cannot be read. */
export function extractApart(request: DocumentRequest): Promise<DocumentText> {
  return oneAtATime(async () => {
    clearTimeout(idle?.timer)
    const child = idle?.child.connected ? idle.child : startProcess()
    idle = undefined
    const reply = await ask(child, request)
    // Memory that one document left behind must not count against the next.
    if (reply.memory > MEMORY_LIMIT / 2) child.kill('SIGKILL')
    else keepIdle(child)
    if ('error' in reply) throw new Error(reply.error)
    return reply
  })
}

function startProcess(): ChildProcess {
  return fork(builtPath('document-reader.cjs'), {
    execArgv: [`--max-old-space-size=${MEMORY_LIMIT * 0.75}`],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    serialization: 'advanced',
  })
}

function keepIdle(child: ChildProcess): void {
  child.unref()
  child.channel?.unref()
  const timer = setTimeout(() => {
    idle = undefined
    child.kill('SIGKILL')
  }, IDLE_MS)
  idle = { child, timer: timer.unref() }
}

function ask(child: ChildProcess, request: DocumentRequest): Promise<DocumentReply> {
  let timer: NodeJS.Timeout
  return new Promise<DocumentReply>((resolve, reject) => {
    timer = setTimeout(() => {
      reject(new Error(`it takes over ${TIME_LIMIT_MS / 1000} s to read, which is the limit`))
      child.kill('SIGKILL')
    }, TIME_LIMIT_MS)
    child.removeAllListeners('exit').removeAllListeners('error')
    child.once('message', resolve).on('error', reject)
    child.once('exit', (status, signal) => {
      const tooLarge = `it takes over ${MEMORY_LIMIT} MiB of memory to read, which is the limit`
      const isOutOfMemory = signal === 'SIGKILL' || signal === 'SIGABRT'
      reject(new Error(isOutOfMemory ? tooLarge : `its reader ended with ${signal ?? `status ${status}`}`))
    })
    child.send(request)
  }).finally(() => clearTimeout(timer))
}
