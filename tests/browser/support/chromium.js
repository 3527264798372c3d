import { chromium } from 'playwright-core';
import { chromiumPath } from '../../../web/scripts/tools.js';

export function launchChromium() {
  const args = ['--disable-gpu', '--disable-quic'];
  return chromium.launch({ executablePath: chromiumPath(), args });
}
