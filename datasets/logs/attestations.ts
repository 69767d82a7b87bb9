import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { replaceFile, tryOrIgnore } from '../../util/files.ts'
import { quickHash } from '../../util/fingerprint.ts'

/** That a backend passed `calibrate --gate` for a set. It holds for these models under this wording, and no other. */
export interface Attestation {
  ts: string
  set: string
  backend: string
  models: string[]
  questions_fingerprint: string
  reference: { backend?: string; models: string[] }
}

export function attestationPath(home: string, set: string, backend: string): string {
  return join(home, 'attestations', `${quickHash(JSON.stringify([set, backend]))}.json`)
}

export function writeAttestation(home: string, attestation: Attestation): string {
  const path = attestationPath(home, attestation.set, attestation.backend)
  replaceFile(path, `${JSON.stringify(attestation, null, 2)}\n`)
  return path
}

export function readAttestation(home: string, set: string, backend: string): Attestation | undefined {
  return tryOrIgnore(() => JSON.parse(readFileSync(attestationPath(home, set, backend), 'utf8')))
}
