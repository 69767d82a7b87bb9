import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { fileURLToPath } from 'node:url'

const SERVER = fileURLToPath(new URL('../../.ci/valkey/bin/valkey-server', import.meta.url))

/** A real server that keeps nothing on disk, so that a restart forgets every job. */
export async function valkey(...flags) {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address()
  await once(probe.close(), 'close')
  let child
  async function start() {
    child = spawn(SERVER, ['--port', port, '--bind', '127.0.0.1', '--save', '', ...flags], {
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    await new Promise((resolve, reject) => {
      child.stdout.on('data', (text) => String(text).includes('Ready to accept') && resolve())
      child.on('error', reject).on('exit', () => reject(new Error('valkey-server ended')))
    })
  }
  await start()
  return {
    port,
    url: `redis://127.0.0.1:${port}`,
    start,
    kill: async () => child.kill('SIGKILL') && (await once(child, 'exit')),
  }
}
