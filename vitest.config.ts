import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    reporters: ["default", "./test/support/count-reporter.ts"],
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // Built packages run as plain Node modules, as they do for users.
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      { extends: true, test: { name: "product", include: ["{packages,apps}/*/test/**/*.test.ts", "test/*.test.ts"] } },
      // These build fresh clones and need the npm registry.
      {
        extends: true,
        test: { name: "install", include: ["test/install/*.test.ts"], testTimeout: 1_200_000, hookTimeout: 1_200_000 },
      },
    ],
  },
});
