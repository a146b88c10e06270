import { launchWebKit } from "./webkit.mjs";
import { runIn } from "./run.mjs";
import { USES } from "./uses.mjs";

await runIn("WebKit", launchWebKit, USES);
