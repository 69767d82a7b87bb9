import { rateName } from './names.ts'
import { couldBeCredential, looksRandom, readsAsProse } from './values.ts'

/** Whether a field's whole value is a credential. `parent` names the record that holds it, such as `secrets`. */
export function isSecretField(name: string, value: string, parent = ''): boolean {
  const secrecy = rateName(name)
  if (!secrecy) {
    return rateName(parent) !== undefined && !/(?:^|_)(?:id|sha|hash)$|Id$/.test(name) && isRandomSecret(value)
  }
  if (/(?:\b|_)pin(?:[ _]?code)?$/i.test(name)) return /^\d{4,12}$/.test(value)
  // A field called only `key` names its record or its neighbour.
  if (/^keys?$/i.test(name)) return /[a-z]/.test(value) && /[A-Z]/.test(value) && isRandomSecret(value)
  if (/^(?:basic|bearer|token) [\w.~+/=-]{8,}$/i.test(value) && /auth/i.test(name)) return /.[A-Z\d]/.test(value)
  if (/cookie$/i.test(name)) return value.split(/[;=]/).some((part) => isRandomSecret(part))
  const isNamedSecret = secrecy === 'likely' && /secret$|._token$/i.test(name) && !readsAsProse(value)
  return couldBeCredential(value, isNamedSecret ? 'certain' : secrecy)
}

const isRandomSecret = (value: string): boolean => looksRandom(value) && couldBeCredential(value, 'possible')
