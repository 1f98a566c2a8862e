import { it } from "vitest";
import { PHONE } from "../support/chromium.ts";
import { PAGES } from "../support/pages.ts";
import { openSite } from "../support/site.ts";
import { expectAccessible, expectNoSidewaysScroll, openTab, useChromium } from "./tabs.ts";

useChromium();

it.each(["light", "dark"])(
  "shows every page accessibly on a phone, in the %s scheme",
  async (colorScheme) => {
    const { url } = await openSite();
    const page = await openTab(url, { colorScheme, viewport: PHONE, allowErrors: /status of 404/ });
    for (const path of [...PAGES, "/nowhere"]) {
      await page.goto(url + path);
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    }
  },
);
