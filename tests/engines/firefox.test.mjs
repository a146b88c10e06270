import { launchFirefox } from "./firefox.mjs";
import { runIn } from "./run.mjs";
import { SANDBOX } from "./sandbox.mjs";
import { USES } from "./uses.mjs";

await runIn("Firefox", launchFirefox, { ...USES, ...SANDBOX });
