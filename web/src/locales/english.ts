// English has two files, because the library and the command line need the engine's sentences too.
import engine from "../../../py/packseer/messages/en.ftl?raw";
import screens from "./en.ftl?raw";

export default `${engine}\n${screens}`;
