/**
 * Copies text. Plain HTTP pages and most iframes have no clipboard API, so there it goes through
 * a copy command.
 * @param {string} text
 * @returns {Promise<boolean>} Whether it worked.
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    /** @param {ClipboardEvent} event */
    const supply = (event) => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', supply);
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', supply);
    return copied;
  }
}
