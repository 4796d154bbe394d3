export function Credit() {
  return (
    <p class="small muted">
      These are chances, never a forecast. The rules were worked out by GenericMadScientist, with LancetJades,
      from the European cartridge. None of this was checked on a cartridge.
    </p>
  );
}
