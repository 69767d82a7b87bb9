// The least that a client can do: read lines, post each with undici, parse the reply, and store nothing.
import { createReadStream } from 'node:fs'
import { createInterface } from 'node:readline'
import { Pool } from 'undici'

const [file, url, workers] = process.argv.slice(2)
const pool = new Pool(url)
const lines = createInterface({ input: createReadStream(file) })[Symbol.asyncIterator]()
const questions = { answer: { type: 'noul', instructions: 'Is it spam?' } }
const headers = { 'content-type': 'application/json' }

async function work() {
  for (let line = await lines.next(); !line.done; line = await lines.next()) {
    const state = JSON.stringify({ text: JSON.parse(line.value).text })
    const body = JSON.stringify({ model: 'jev-latest', state, questions })
    await (await pool.request({ path: '/v1/systemone', method: 'POST', headers, body })).body.json()
  }
}
await Promise.all(Array.from({ length: workers }, work))
await pool.close()
