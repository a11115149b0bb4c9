// Call a function on a page in stock Firefox. Its input is JSON: Firefox, the address, the function and its argument.
import { text } from "node:stream/consumers";
import { launch } from "puppeteer-core";

const [executablePath, address, source, argument] = JSON.parse(await text(process.stdin));
const browser = await launch({ browser: "firefox", executablePath, protocolTimeout: 280_000 });
try {
  const page = await browser.newPage();
  await page.goto(address);
  console.log(JSON.stringify(await page.evaluate(`(${source})(${JSON.stringify(argument)})`)));
} finally {
  await browser.close();
}
