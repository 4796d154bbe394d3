// Pyodide does without wasm-gc on iOS, which crashes with it. It knows an iPad by its touch points, and a
// worker has none of its own. So the page gives them in the worker's name. Import this before Pyodide.
for (const [key, value] of Object.entries(JSON.parse(self.name))) {
  Object.defineProperty(navigator, key, { value });
}
