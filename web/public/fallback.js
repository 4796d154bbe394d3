// Shows a message in place of a blank page. It is not built, so that the oldest browsers can run it.
(function () {
  function show(id) {
    document.getElementById("app").hidden = true;
    document.getElementById(id).hidden = false;
  }

  // The last features to reach the browsers that index.html names.
  var supported =
    window.DecompressionStream &&
    window.WebAssembly &&
    WebAssembly.Tag &&
    [].toSorted &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)");
  if (!supported) return show("too-old");

  // The app's script may be gone after a deploy, or cut short. Its `start` sets this mark.
  addEventListener("load", function () {
    if (!document.documentElement.hasAttribute("data-started")) show("not-loaded");
  });
  document.getElementById("load-again").onclick = function () {
    location.reload();
  };
})();
