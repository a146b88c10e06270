import { launchFirefox } from "../engines/firefox.mjs";
import { runIn } from "../engines/run.mjs";
import { CHECKS } from "./checks.mjs";

await runIn("Version 1 in Firefox", launchFirefox, CHECKS);
