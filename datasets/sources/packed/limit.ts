const ALWAYS_ALLOWED = 256 * 1024 * 1024
const LARGEST_RATIO = 200

/** Throws when a file unpacks to far more than real data does. Both sizes are in bytes. */
export function checkUnpackedSize(unpacked: number, packed: number): void {
  if (unpacked > Math.max(ALWAYS_ALLOWED, packed * LARGEST_RATIO)) {
    throw new Error(`it unpacks to over 256 MiB and over ${LARGEST_RATIO} times its size, which is the limit`)
  }
}
