import { defineConfig } from 'vite';

/** The command line, bundled with its libraries so that it starts quickly. */
export default defineConfig({
  publicDir: false,
  // `open` finds a helper script by its own path, so it cannot be bundled.
  ssr: { noExternal: true, external: ['open'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist-cli',
    rolldownOptions: {
      input: { juti: 'src/cli/main.ts', thread: 'src/cli/thread.worker.ts' },
      output: { chunkFileNames: '[name].js' },
    },
  },
});
