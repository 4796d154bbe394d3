// A pack is a folder of files, as py/sitebuild/runtime.py writes it: gzipped, a line of JSON, then the contents.
import type { PyodideAPI } from "pyodide";

export type Pack = Map<string, Uint8Array>;

const NEWLINE = 10;

export function gunzip(data: ArrayBuffer): Promise<ArrayBuffer> {
  return new Response(new Response(data).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

export async function readPack(data: ArrayBuffer): Promise<Pack> {
  const bytes = new Uint8Array(await gunzip(data));
  let end = bytes.indexOf(NEWLINE) + 1;
  const sizes: Record<string, number> = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const pack: Pack = new Map();
  for (const [name, size] of Object.entries(sizes)) {
    pack.set(name, bytes.subarray(end, end + size));
    end += size;
  }
  return pack;
}

export function unpack(pack: Pack, fs: PyodideAPI["FS"], folder: string): void {
  const folders = new Set([...pack.keys()].map((name) => name.slice(0, name.lastIndexOf("/") + 1)));
  for (const inner of folders) fs.mkdirTree(`${folder}/${inner}`);
  for (const [name, bytes] of pack) fs.writeFile(`${folder}/${name}`, bytes, { canOwn: true });
}
