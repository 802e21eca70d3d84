/** Returns `[make(0), make(1), …]`, with `count` items. */
export function times<T>(count: number, make: (place: number) => T): T[] {
  return Array.from({ length: count }, (_, place) => make(place));
}
