import { CHECKS, Visitor } from "../corpus/checks.mjs";
import { scenario } from "./harness.mjs";

for (const [name, check] of Object.entries(CHECKS)) {
  scenario(`version 1: ${name}`, { viewport: { width: 420, height: 480 } }, (app, page) =>
    check(new Visitor(page, app.address)),
  );
}
