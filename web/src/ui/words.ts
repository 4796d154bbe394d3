/** "1 pack", "1,200 packs". For the side tools, which are in English only. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}
