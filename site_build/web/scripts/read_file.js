// Reading a file for Python, which alone knows what is in it.

/**
 * One byte more than `largest` is enough for Python to refuse it, however large it is.
 * @param {File} file @param {number} largest
 * @returns {Promise<{name: string, data: string}>} A file that cannot be read, such as a folder, comes back empty.
 */
export function readFile(file, largest) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve({ name: file.name, data: String(reader.result).split(",")[1] ?? "" });
    reader.readAsDataURL(file.slice(0, largest + 1));
  });
}
