const PATHS = {
  shop: "M4 9l1.5-5h13L20 9M4 9v11h16V9M4 9c0 3.5 5.3 3.5 5.3 0 0 3.5 5.4 3.5 5.4 0 0 3.5 5.3 3.5 5.3 0M10 20v-5h4v5",
  plan: "M6 20a2 2 0 100-4 2 2 0 000 4zM8 18h7a3.5 3.5 0 000-7H9a3 3 0 010-6h5M18 2.5L20.5 5 18 7.5 15.5 5z",
  timer: "M12 21a8 8 0 100-16 8 8 0 000 16zM12 9v4l2.5 2M9.5 2h5",
  deck: "M12 3l9 4.5-9 4.5-9-4.5zM3 12l9 4.5 9-4.5M3 16.5l9 4.5 9-4.5",
  cards: "M9 4h10a1 1 0 011 1v14a1 1 0 01-1 1H9a1 1 0 01-1-1V5a1 1 0 011-1zM5 6.5L3 7l2 11M14 9l2 3-2 3-2-3z",
  more: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 13.5l3.5 3.5-3.5 3.5-3.5-3.5z",
  eye: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 15a3 3 0 100-6 3 3 0 000 6z",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  undo: "M9 14L4 9l5-5M4 9h10a6 6 0 010 12h-3",
  redo: "M15 14l5-5-5-5M20 9H10a6 6 0 000 12h3",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  globe: "M12 21a9 9 0 100-18 9 9 0 000 18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z",
  close: "M6 6l12 12M18 6L6 18",
  check: "M4 12.5l5 5L20 6.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  info: "M12 21a9 9 0 100-18 9 9 0 000 18zM12 11v5M12 7.7v.1",
  help: "M12 21a9 9 0 100-18 9 9 0 000 18zM9.5 9.5a2.5 2.5 0 115 0c0 2-2.5 2-2.5 4M12 16.8v.1",
  warn: "M12 3.5L22 20H2zM12 10v4.5M12 17.2v.1",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  search: "M11 18a7 7 0 100-14 7 7 0 000 14zM16 16l5 5",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  link: "M10 14l4-4M11 7l1-1a4.2 4.2 0 016 6l-1 1M13 17l-1 1a4.2 4.2 0 01-6-6l1-1",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 018 0v3",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 14h10v7H7z",
  sun: "M12 16a4 4 0 100-8 4 4 0 000 8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
  door: "M14 4H5v16h9M11 12h10M18 9l3 3-3 3",
  save: "M5 4h11l3 3v13H5zM8 4v5h7V4M8 20v-6h8v6",
  power: "M12 3v9M7 6.5a8 8 0 1010 0",
  person: "M12 12a4 4 0 100-8 4 4 0 000 8zM4 21c1-8 15-8 16 0",
  castle: "M4 21V4h3v3h3.5V4h3v3H17V4h3v17zM10 21v-5a2 2 0 014 0v5",
  dice: "M6 4h12a2 2 0 012 2v12a2 2 0 01-2 2H6a2 2 0 01-2-2V6a2 2 0 012-2zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
  console: "M5 3h14v8H5zM4 13h16v8H4zM9 13v8M15 13v8",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6v.1M4.5 12v.1M4.5 18v.1",
  phone: "M7 2.5h10v19H7zM11 18h2",
};

export type IconName = keyof typeof PATHS;

/** Decoration only: the control around it carries the name. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
