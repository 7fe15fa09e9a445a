// A router's leases at their real length. This takes up to 20 minutes, so `./run test` leaves it out.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { GAME, start } from "../rig/programs.js";
import { PROTOCOLS, openMappingHome } from "../rig/router.js";

const TEN_MINUTES_S = 600;
const STEP_S = 10;

describe("a port stays open for several leases, and closes within ten minutes of a crash", { concurrency: true }, () => {
  for (const protocol of PROTOCOLS) {
    test(`by ${protocol}`, async (t) => {
      const home = await openMappingHome(t, { protocols: [protocol] });
      const host = start(t, [GAME, "host", "--internet"], { host: home });
      await host.waitFor(() => host.results[0]?.reach === "internet", "an invite");
      for (let seconds = 0; seconds < TEN_MINUTES_S; seconds += STEP_S) {
        assert.equal(home.openPorts(), 2, `after ${seconds} s`);
        await sleep(1000 * STEP_S);
      }

      await host.stop("SIGKILL");
      const killedAt = Date.now();
      while (home.openPorts() > 0 && Date.now() < killedAt + 1000 * TEN_MINUTES_S) {
        await sleep(1000 * STEP_S);
      }
      t.diagnostic(`closed ${Math.round((Date.now() - killedAt) / 1000)} s after the crash`);
      assert.equal(home.openPorts(), 0);
    });
  }
});
