/** The tutorial's header, footer and title. The lesson itself needs nothing but its tags. */
import { language, startSite } from './site.js';

document.addEventListener('language', () => {
  document.title = `${document.querySelector(`h1 > .when-${language()}`)?.textContent} · Rookery`;
});
startSite('learn');
