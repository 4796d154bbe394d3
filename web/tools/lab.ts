// The engine's bridge with no screens, for tests and benchmarks. Nothing starts until they ask.
import * as bridge from "../src/engine/bridge";
import { loadLanguage } from "../src/locales/language";

Object.assign(globalThis, { bridge });
loadLanguage("en");
