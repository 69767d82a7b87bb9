/** A zip archive that holds several files, or none. In a folder it is skipped, as other archives are. */
export class NotOneFileError extends Error {}
