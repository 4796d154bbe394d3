// Choosing a set, and what is done to a set as a whole.

import { useState } from "preact/hooks";
import { call } from "../engine/bridge";
import { ConfirmLoss } from "../game/ConfirmLoss";
import { sentOn } from "../game/fileDoor";
import {
  Button,
  counted,
  download,
  ErrorNotice,
  FileButton,
  Form,
  readBase64,
  SelectField,
  Sheet,
  TextField,
  toast,
  useAction,
} from "../ui";
import { addImported, type Brought, ImportPreview } from "./Import";
import { freeName, type Lab } from "./lab";

interface SetsProps {
  lab: Lab;
  onClose: () => unknown;
}

export function Sets({ lab, onClose }: SetsProps) {
  const { facts, cards, saved } = lab;
  const { run, error } = useAction();
  const [step, setStep] = useState<"rename" | "delete" | Brought>();
  const back = () => setStep(undefined);
  const close = (saving: Promise<void>) => {
    onClose();
    return saving;
  };
  if (step === "rename") return <Rename lab={lab} onClose={back} />;
  if (step === "delete") return <Delete lab={lab} onClose={onClose} />;
  if (step) return <ImportPreview lab={lab} brought={step} onClose={onClose} />;

  const bringIn = async (chosen: File) => {
    const file = await readBase64(chosen, facts.largest_file);
    const name =
      chosen.name
        .replace(/\.\w+$/, "")
        .trim()
        .slice(0, facts.longest_name) || "Imported";
    const read = await call("sprint.read", { file });
    if (read.cards && !read.notes.length) await close(addImported(lab, name, read.cards));
    else setStep({ name, file, read });
  };
  const duplicate = () =>
    close(lab.add({ ...saved, name: `${lab.name} copy`, cards }, `duplicating “${lab.name}”`));
  const compareWith = (original: typeof cards | undefined, words: string) => {
    toast(`The house rules now start from ${words}.`);
    return close(lab.amend({ original }, `counting changes from ${words}`));
  };
  return (
    <Sheet title="Sets" onClose={onClose}>
      <SelectField
        label="Set in use"
        options={lab.everySet.map((set) => [set.id, set.name] as const)}
        value={lab.id}
        onChange={lab.choose}
      />
      <div class="fields">
        <FileButton
          accept=".csv,.tsv,.txt,text/csv,text/plain"
          onFile={(file) => run(async () => (await sentOn(file, "cards")) || bringIn(file))}
        >
          Import CSV
        </FileButton>
        <Button
          icon="download"
          onClick={() => run(async () => download(`${lab.name}.csv`, await call("sprint.write", { cards })))}
        >
          Export CSV
        </Button>
        <Button icon="copy" onClick={duplicate}>
          Duplicate
        </Button>
        {saved && (
          <>
            <Button icon="edit" onClick={() => setStep("rename")}>
              Rename
            </Button>
            <Button kind="danger" icon="trash" onClick={() => setStep("delete")}>
              Delete
            </Button>
          </>
        )}
      </div>
      <ErrorNotice error={error} />
      {saved && <Button onClick={() => compareWith(cards, "these cards")}>Count changes from here</Button>}
      {saved?.original && (
        <Button onClick={() => compareWith(undefined, "the printed game")}>
          Count changes from the printed game
        </Button>
      )}
      <p class="small muted">
        A CSV has the columns deck, card, attack and field, and may have a count. Your sets stay on this
        device and are part of its backup.
      </p>
    </Sheet>
  );
}

function Rename({ lab, onClose }: SetsProps) {
  const [typed, setTyped] = useState(lab.name);
  const name = typed.trim();
  const others = lab.everySet.filter((set) => set.id !== lab.id);
  const taken = freeName(name, others) !== name;
  const save = () => {
    onClose();
    return lab.amend({ name }, `renaming “${lab.name}”`);
  };
  return (
    <Sheet title="Rename the set" onClose={onClose}>
      <Form
        onSave={save}
        problem={name ? taken && "Another set has that name." : "The set needs a name."}
        actions={<Button onClick={onClose}>Cancel</Button>}
      >
        <TextField
          label="Name"
          autoFocus
          maxLength={lab.facts.longest_name}
          value={typed}
          onChange={setTyped}
        />
      </Form>
    </Sheet>
  );
}

function Delete({ lab, onClose }: SetsProps) {
  const { decks } = lab.cards;
  const remove = () => {
    toast(`Deleted “${lab.name}”.`);
    return lab.remove();
  };
  return (
    <ConfirmLoss undoable title={`Delete “${lab.name}”?`} onConfirm={remove} onClose={onClose}>
      <p>
        This deletes the set “{lab.name}”: {counted(decks.length, "deck")} with{" "}
        {counted(decks.flatMap((deck) => deck.cards).length, "card")}, and its house rules.
      </p>
    </ConfirmLoss>
  );
}
