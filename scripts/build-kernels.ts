// Compiles the AssemblyScript kernels in assembly/ to dist/lda.wasm and dist/search.wasm.
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

const MODULES = {
  // Constants start after the zeros that end the kernels' lists. See RESERVED_BYTES in src/topics/lda/heap.ts.
  lda: ["--enable", "threads", "--sharedMemory", "--maximumMemory", "65536", "--memoryBase", "8192"],
  search: [],
};

for (const [name, options] of Object.entries(MODULES)) {
  const { error } = await asc.main(
    [
      [`assembly/${name}.ts`, "--outFile", `dist/${name}.wasm`, ...options],
      ["--baseDir", fileURLToPath(new URL("..", import.meta.url))],
      ["-O3", "--converge", "--noAssert", "--runtime", "stub", "--enable", "simd"],
      ["--importMemory", "--noExportMemory"],
      // This warning is about vectors that cross into JavaScript, and none does.
      ["--disableWarning", "112"],
    ].flat(),
    { stderr: process.stderr },
  );
  if (error) process.exitCode = 1;
}
