import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, Capabilities } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { onTestFinished } from "vitest";
import { programNamed } from "./programs.ts";

/** Playwright drives only its own builds of Firefox and WebKit, so the machine's are driven through WebDriver. */
export const OTHER_BROWSERS = { Firefox: startFirefox, WebKit: startWebKit };

async function startFirefox() {
  const options = new firefox.Options()
    .setBinary(programNamed("FIREFOX", ["firefox-esr", "firefox"]))
    .addArguments("--headless");
  const service = new firefox.ServiceBuilder(programNamed("GECKODRIVER", ["geckodriver"]));
  const driver = await new Builder()
    .forBrowser("firefox")
    .setFirefoxOptions(options)
    .setFirefoxService(service)
    .build();
  onTestFinished(() => driver.quit());
  return driver;
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function startWebKit() {
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1440x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void display.kill());
  const [number] = await once(display.stdout, "data");

  const port = await findFreePort();
  const service = new DriverService(programNamed("WEBKITWEBDRIVER", ["WebKitWebDriver"]), {
    port,
    loopback: true,
    args: [`--port=${port}`],
    env: { ...process.env, DISPLAY: `:${Number(number)}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  onTestFinished(() => service.kill());
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities(new Capabilities({ browserName: "MiniBrowser" }))
    .build();
  onTestFinished(() => driver.quit());
  return driver;
}
