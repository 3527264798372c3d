import { chromium } from 'playwright-core';
import { which } from '../../../web/scripts/shell.js';

export function launchChromium() {
  return chromium.launch({
    executablePath: which(['chromium']),
    args: ['--disable-gpu', '--disable-quic'],
  });
}
