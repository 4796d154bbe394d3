// The design kit. Colours, sizes and layout classes are in theme.css.
export { Button, FileButton } from "./Button";
export { CopyText } from "./CopyText";
export { Form, useFields, useFormProblem } from "./Form";
export * from "./feedback";
export * from "./fields";
export { download, readBase64 } from "./files";
export { Icon, type IconName } from "./Icon";
export * from "./layout";
export { readNumber } from "./numbers";
export { Confirm, Sheet } from "./Sheet";
export * from "./words";
