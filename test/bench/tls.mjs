// What TLS session resumption would save a judged call. Each request is a new process, as a hook is, and goes to a
// loopback server through a relay that delays every packet. It needs openssl. node test/bench/tls.mjs [rounds]
import { execFile, execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { createServer } from 'node:https'
import { connect, createServer as createRelay } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'

const rounds = Number(process.argv[2] ?? 21)
const cwd = mkdtempSync(join(tmpdir(), 'bouncer-bench-'))
const CERTIFICATE =
  'req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=bench -addext subjectAltName=IP:127.0.0.1'
execFileSync('openssl', CERTIFICATE.split(' '), { cwd, stdio: 'ignore' })
const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(cwd, name)))

/** Prints its time from before it reads the stored session until it has the reply and has stored the next session. */
const CLIENT = `
const fs = require('fs'), https = require('https'), [, port, resumes] = process.argv
const started = process.hrtime.bigint()
const session = resumes && fs.existsSync(port) ? fs.readFileSync(port) : undefined
https.request({ host: '127.0.0.1', port, method: 'POST', ca: fs.readFileSync('cert'), session }, (response) => {
  console.log(JSON.stringify([Number(process.hrtime.bigint() - started) / 1e6, response.socket.isSessionReused()]))
  process.exit()
}).on('socket', (socket) => resumes && socket.once('session', (next) => fs.writeFileSync(port, next))).end('x'.repeat(3000))`

async function listen(server) {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return server.address().port
}

function relay(port, roundTripMs) {
  return createRelay({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port, noDelay: true })
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('data', (data) => setTimeout(() => to.write(data), roundTripMs / 2))
      from.on('error', () => {}).on('close', () => to.destroy())
    }
  })
}

const median = (values) => Number(values.toSorted((a, b) => a - b)[values.length >> 1].toFixed(1))
const rows = []
for (const maxVersion of ['TLSv1.3', 'TLSv1.2']) {
  const direct = await listen(createServer({ key, cert, maxVersion }, (_, response) => response.end('{}')))
  for (const roundTripMs of [0, 60]) {
    const port = roundTripMs ? await listen(relay(direct, roundTripMs)) : direct
    const request = async (resumes) =>
      JSON.parse((await promisify(execFile)(process.execPath, ['-e', CLIENT, port, resumes], { cwd, env: {} })).stdout)
    await request('yes')
    const pairs = []
    while (pairs.length < rounds) {
      const [fresh] = await request('')
      const [resumed, wasReused] = await request('yes')
      if (!wasReused) throw new Error('the session was not resumed')
      pairs.push({ fresh, resumed, saved: fresh - resumed })
    }
    const medians = ['fresh', 'resumed', 'saved'].map((name) => [`${name} ms`, median(pairs.map((pair) => pair[name]))])
    rows.push({ version: maxVersion, 'round trip ms': roundTripMs, ...Object.fromEntries(medians) })
  }
}
rmSync(cwd, { recursive: true })
console.table(rows)
