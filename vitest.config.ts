import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "test/**/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Built packages run as plain Node modules, as they do for users.
    server: { deps: { external: [/\/dist\//] } },
  },
});
