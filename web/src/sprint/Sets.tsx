import { useRef, useState } from "preact/hooks";
import { call } from "../engine/bridge";
import {
  Button,
  download,
  ErrorNotice,
  FileButton,
  readBase64,
  SelectField,
  Sheet,
  TextField,
  toast,
  useAction,
} from "../ui";
import { type Lab, PRESETS } from "./lab";

export function Sets({ lab, onClose }: { lab: Lab; onClose: () => unknown }) {
  const { facts, cards, saved } = lab;
  const { run, error } = useAction();
  const options = [...Object.entries(PRESETS), ...lab.sets.map((set) => [set.id, set.name] as const)];
  const bringIn = async (file: File) => {
    const read = await call("sprint.read", { file: await readBase64(file, facts.largest_file) });
    const name = file.name.replace(/\.\w+$/, "").slice(0, facts.longest_name) || "Imported";
    await lab.add({ name, cards: read.cards, ...(read.of_printed ? {} : { original: read.cards }) });
    onClose();
  };
  const remove = async () => {
    await lab.remove();
    toast(`Deleted “${lab.name}”. Undo brings it back.`);
    onClose();
  };
  const restart = async () => {
    await lab.amend({ original: cards });
    toast("The house rules now start from these cards.");
    onClose();
  };
  return (
    <Sheet title="Sets" onClose={onClose}>
      <SelectField label="Set in use" options={options} value={lab.id} onChange={lab.choose} />
      {saved && <SetName key={saved.id} lab={lab} />}
      <div class="fields">
        <FileButton accept=".csv,.tsv,.txt,text/csv,text/plain" onFile={(file) => run(() => bringIn(file))}>
          Import CSV
        </FileButton>
        <Button
          icon="download"
          onClick={() => run(async () => download(`${lab.name}.csv`, await call("sprint.write", { cards })))}
        >
          Export CSV
        </Button>
        <Button icon="copy" onClick={() => lab.add({ ...saved, name: `${lab.name} copy`, cards })}>
          Duplicate
        </Button>
        {saved && (
          <Button kind="danger" icon="trash" onClick={remove}>
            Delete
          </Button>
        )}
      </div>
      <ErrorNotice error={error} />
      {saved && <Button onClick={restart}>Count changes from here</Button>}
      <p class="small muted">
        A CSV has the columns deck, card, attack and field. Your sets stay on this device and are part of its
        backup.
      </p>
    </Sheet>
  );
}

function SetName({ lab }: { lab: Lab }) {
  const [name, setName] = useState(lab.name);
  const sitting = useRef({ id: lab.id }).current;
  const rename = (next: string) => {
    setName(next);
    if (next.trim()) lab.amend({ name: next.trim() }, sitting);
  };
  return <TextField label="Name" maxLength={lab.facts.longest_name} value={name} onChange={rename} />;
}
