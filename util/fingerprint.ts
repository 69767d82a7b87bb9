/** `<UTF-16 length>-<32-bit FNV-1a over code points>`, as the original Bouncer's logs carry. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5
  for (const character of text) hash = Math.imul(hash ^ (character.codePointAt(0) as number), 0x01000193)
  return `${text.length}-${(hash >>> 0).toString(16).padStart(8, '0')}`
}

/** Hashes a text to 16 hex digits. It is not cryptographic, because loading `node:crypto` would slow the hook. */
export function quickHash(text: string): string {
  let a = 0x811c9dc5
  let b = text.length
  for (let at = 0; at < text.length; at++) {
    a = mixBits(a ^ text.charCodeAt(at))
    b = mixBits(b + a)
  }
  return [b, mixBits(a ^ b)].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('')
}

function mixBits(bits: number): number {
  const product = Math.imul(bits, 0x9e3779b1)
  return product ^ (product >>> 15)
}
