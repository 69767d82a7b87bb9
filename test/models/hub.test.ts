import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { locateModel } from '../../models/embedded/files.ts'
import { startModelThread } from '../../models/embedded/session.ts'
import { workspace } from '../support/workspace.ts'

async function hub(status = 200, headers = {}) {
  const requests = []
  const server = createServer((request, response) => {
    requests.push([request.url, request.headers.authorization])
    response.writeHead(status, headers).end('content')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const env = { HF_ENDPOINT: `http://127.0.0.1:${server.address().port}/`, BOUNCER_MODELS: workspace().dir }
  return { requests, env, files: (model, more) => locateModel(model, { ...env, ...more }).files }
}

test('a revision is one segment of the URL, and a redirect takes the token to no other origin', async () => {
  const store = await hub()
  const { files, requests } = await hub(302, { location: `${store.env.HF_ENDPOINT}blob` })
  const path = await files('a/b@refs/pr/1', { HF_TOKEN: 'token\n' })('config.json')
  expect(readFileSync(path, 'utf8')).toBe('content')
  expect([requests, store.requests]).toEqual([
    [['/a/b/resolve/refs%2Fpr%2F1/config.json', 'Bearer token']],
    [['/blob', undefined]],
  ])
})

test.each([
  [404, { 'x-error-code': 'RevisionNotFound' }, 'no such revision'],
  [404, { 'x-error-code': 'RepoNotFound' }, 'no such model'],
  [401, {}, 'no such model'],
  [401, { 'x-error-code': 'GatedRepo' }, 'gated'],
  [429, { ratelimit: '"resolvers";r=0;t=55' }, 'in 55 s'],
])('HTTP %i with %j says %s', async (status, headers, words) => {
  await expect((await hub(status, headers)).files('a/b')('config.json')).rejects.toThrow(words)
})

test('a download is tried again after a 503, a short rate limit and a connection that breaks', async () => {
  const replies = [
    (response) => response.writeHead(503).end(),
    (response) => response.writeHead(429, { 'retry-after': '0' }).end(),
    (response) => response.writeHead(200, { 'content-length': 100 }).write('con', () => response.destroy()),
    (response) => response.end('content'),
  ]
  const server = createServer((_, response) => replies.shift()(response))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const env = { HF_ENDPOINT: `http://127.0.0.1:${server.address().port}`, BOUNCER_MODELS: workspace().dir }
  expect(readFileSync(await locateModel('a/b', env).files('config.json'), 'utf8')).toBe('content')
})

test('a refused download is not tried again', async () => {
  const { files, requests } = await hub(401)
  await expect(files('a/b')('config.json')).rejects.toThrow('401')
  expect(requests).toHaveLength(1)
})

test('a file that the model lacks is no error', async () => {
  expect(await (await hub(404, { 'x-error-code': 'EntryNotFound' })).files('a/b')('model.onnx')).toBeUndefined()
})

test('HF_HUB_OFFLINE uses the cache and makes no request', async () => {
  const { files, requests } = await hub()
  const path = await files('a/b')('model.onnx')
  const offline = files('a/b', { HF_HUB_OFFLINE: 'True' })
  expect(await offline('model.safetensors', 'model.onnx')).toBe(path)
  await expect(offline('config.json')).rejects.toThrow('HF_HUB_OFFLINE')
  expect(requests).toHaveLength(1)
})

test('a malformed token is in no message', async () => {
  const download = (await hub()).files('a/b', { HF_TOKEN: 'one\ntwo' })('config.json')
  await expect(download).rejects.toThrow(/^cannot download config.json: HF_TOKEN holds/)
})

test("a DeBERTa's weights are looked for in one go", async () => {
  const asked = []
  const config = {
    model_type: 'deberta-v2',
    relative_attention: true,
    share_att_key: true,
    position_biased_input: false,
    pos_att_type: ['p2c', 'c2p'],
    norm_rel_ebd: 'layer_norm',
    position_buckets: 256,
    hidden_act: 'gelu',
    type_vocab_size: 0,
  }
  await expect(startModelThread(async (...names) => void asked.push(names), config)).rejects.toThrow('no model.onnx')
  expect(asked).toEqual([['model.safetensors', 'onnx/model.onnx', 'model.onnx']])
})
