// Picks the screens' language, and shows a message in place of a blank page.
// It is not built, so that the oldest browsers can run it.
(function () {
  /** The part of index.html that is in this language, if there is one. */
  function partFor(tag) {
    return document.querySelector('[data-catalogue][lang="' + /^[a-z]*/.exec(tag)[0] + '"]');
  }

  // Written by src/game/Language.tsx. Storage may be turned off.
  var chosen;
  try {
    chosen = JSON.parse(localStorage.getItem("packseer.screen-language"));
  } catch (error) {}
  var tag = [chosen || ""].concat(navigator.languages || [navigator.language], "en").filter(partFor)[0];
  var part = partFor(tag);
  document.documentElement.lang = tag === chosen ? tag : part.lang;

  function show(name) {
    document.getElementById("app").hidden = true;
    part.querySelector(name).hidden = false;
  }

  // The last features to reach the browsers that the notice names.
  var supported =
    window.DecompressionStream &&
    window.WebAssembly &&
    WebAssembly.Tag &&
    [].toSorted &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)");
  if (!supported) return show(".too-old");

  // So that the catalogue arrives beside the app's script, and not after it.
  var preload = document.createElement("link");
  preload.rel = "modulepreload";
  preload.href = part.getAttribute("data-catalogue");
  document.head.appendChild(preload);

  // The app's script or its catalogue may be gone after a deploy, or cut short. The app's `start` sets this mark.
  addEventListener("load", function () {
    if (!document.documentElement.hasAttribute("data-started")) show(".not-loaded");
  });
  addEventListener("no-catalogue", function () {
    show(".not-loaded");
  });
  part.querySelector("button").onclick = function () {
    location.reload();
  };
})();
