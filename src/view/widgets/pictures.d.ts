declare module 'virtual:court-figures' {
  /** An image address for each jack, queen and king: "QH". See scripts/court-figures.ts. */
  const figures: Record<string, string | undefined>;
  export default figures;
}

declare module 'virtual:emoji/*' {
  /** An image address for each emoji that is named after the slash. See scripts/emoji.ts. */
  const pictures: Record<string, string>;
  export default pictures;
}
