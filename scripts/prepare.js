// npm runs this to build a checkout that it installs from git. Under pnpm, `npm run setup` is already at work.
import { execSync } from "node:child_process";

// These settings of the outer install would send the inner one to another folder.
const OUTER_SETTINGS = /^npm_config_(global|prefix|location|force|local_prefix|install_links)$/i;

const { npm_config_user_agent: installer, BAYESFOLD_PREPARING: isNested } = process.env;
if (!installer?.startsWith("pnpm") && !isNested) {
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_SETTINGS.test(name));
  // CI lets pnpm replace npm's node_modules without asking. Standard output belongs to `npm pack --json`.
  const env = { ...Object.fromEntries(inherited), BAYESFOLD_PREPARING: "1", CI: "true" };
  execSync("npm run setup", { env, stdio: ["ignore", process.stderr, process.stderr] });
}
