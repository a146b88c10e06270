// The visit that Firefox and WebKit get too.
import { Person } from "../engines/person.mjs";
import { USES } from "../engines/uses.mjs";
import { CHECKS } from "../corpus/checks.mjs";
import { scenario } from "./harness.mjs";

const options = { permissions: ["clipboard-write"] };
// corpus.test.mjs has the others.
const own = Object.entries(USES).filter(([, use]) => !Object.values(CHECKS).includes(use));
for (const [name, use] of own)
  scenario(name, options, (app, page) => use(new Person(page, app.address)));
