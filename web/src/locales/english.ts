// English has two files, because the library and the command line need the engine's sentences too.
import engine from "../../../py/packseer/messages/en.ftl?raw";
import screens from "./en.ftl?raw";

const parts = import.meta.glob<string>("./parts/*.ftl", { query: "?raw", import: "default", eager: true });

export default [engine, screens, ...Object.values(parts)].join("\n");
