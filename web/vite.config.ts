import { defineConfig } from "vite";

export default defineConfig({
  // The server may be below any path.
  base: "./",
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    // The Content-Security-Policy admits no data: addresses.
    assetsInlineLimit: 0,
    license: { fileName: "licenses.txt" },
  },
});
