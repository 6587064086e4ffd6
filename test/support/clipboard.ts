/** A paste of text into a control, as the page hears it. */
export const pasteText = (locator, text) =>
  locator.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);

/** A drop or a paste of a file on the window. */
export const bringFile = (page, how, { name, type, bytes }) =>
  page.evaluate(
    ([how, name, type, base64]) => {
      const data = new DataTransfer();
      data.items.add(
        new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name, { type }),
      );
      const init = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
      document.body.dispatchEvent(how === 'drop' ? new DragEvent(how, init) : new ClipboardEvent(how, init));
    },
    [how, name, type, Buffer.from(bytes).toString('base64')],
  );
