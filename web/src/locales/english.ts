// English has two files, because the library and the command line need the engine's sentences too.
import engine from "../../../py/packseer/messages/en.ftl";
import screens from "./en.ftl";

export default [...engine, ...screens];
