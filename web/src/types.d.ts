// What Python sends (see spades/table), and what the build supplies.

type Speed = "slow" | "normal" | "fast" | "instant";
type Level = "standard" | "expert";

interface Card {
  card: string;
  name: string;
  suit: number;
  rank: number;
  promoted: boolean;
}

interface Play extends Card {
  seat: number;
  best: boolean;
}

interface Seat {
  name: string;
  side: number;
  is_you: boolean;
  level: Level | null;
  partner: boolean;
  dealer: boolean;
  bid: string | null;
  bids: boolean;
  blind: boolean;
  won: number;
  nil: "alive" | "failed" | null;
  held: number;
  spoken: string;
}

interface Side {
  name: string;
  score: string;
  bags: number | null;
  bag_limit: number;
  bag_warning: boolean;
  status: "open" | "made" | "set";
  contract: string;
}

interface Bid {
  move: string;
  name: string;
  note: string;
  warning: string | null;
  question: string | null;
}

interface Snapshot {
  at: string;
  id: string;
  /** Empty while an online match is being played. */
  deal: string;
  hand: number;
  of_hands: number | null;
  phase: "draw" | "blind" | "bid" | "pass" | "play" | "scored" | "over";
  turn: number | null;
  player: number;
  seats: Seat[];
  sides: Side[];
  cards: (Card & { held: boolean; fresh: boolean })[];
  face_down: number;
  offer: Card | null;
  discard: Card | null;
  trick: Play[];
  last_trick: Play[];
  winner: number | null;
  progress: string;
  spades_broken: boolean | null;
  can_undo: boolean;
  result: { won: boolean; resigned: boolean; title: string; detail: string } | null;
  count: {
    suits: { name: string; symbol: string; count: number; cards: string }[];
    voids: string[];
  } | null;
  /** For pass and play: the names by seat, and the one to whom the device must go. */
  people: string[];
  awaited: string | null;
  /** In a second try at a hand, the id of the match with the first. */
  tried_from: string | null;
  daily_par: string | null;
  prompt: string;
  legal: string[];
  objections: Record<string, string>;
  bids: Bid[];
  automatic: string | null;
  claim: { text: string; move: string; offered: boolean } | null;
  tips: { id: string; text: string }[];
}

interface TableEvent {
  kind: "deal" | "jump" | "bid" | "play" | "trick" | "gather" | "score" | "note";
  hint?: Hint;
  say: string;
  news: string;
  state: Snapshot;
}

interface ScoredHand {
  number: number;
  verdict: string;
  sides: {
    name: string;
    record: string;
    brief: string;
    points: string;
    total: string;
    bags: number;
  }[];
  items: { label: string; cells: ({ note: string; points: string; loss: boolean } | null)[] }[];
  hands: { name: string; note: string; cards: Card[] }[];
  luck: string;
  par: string | null;
  first_try?: ScoredHand["sides"];
}

interface Save {
  id: string;
  record: string;
  summary: { of: string; date: string; played: boolean; result: Snapshot["result"] };
}

interface HistoryRow {
  key: string;
  problem?: string;
  summary?: Save["summary"];
  outcome: "open" | "won" | "lost";
  title: string;
  score: string;
  deal: string;
  date: string;
  tags: string[];
}

interface Chart {
  title: string;
  note: string;
  axis: string;
  mark: string | null;
  bars: { label: string; value: number; text: string; mark: number | null }[];
}

interface Statistics {
  figures: { label: string; value: string; note: string }[];
  charts: Chart[];
  fairness: Chart[];
}

interface TableRules {
  rules: string;
  title: string;
  changes: string;
  is_classic: boolean;
  has_partners: boolean;
  seats: string[];
  south: number;
  goal: string;
  book: { topic: string; lines: string[] }[];
}

interface Control {
  name: string;
  label: string;
  value: string;
  choices: { value: string; label: string; is_open: boolean }[];
  refusals: string[];
}

interface TableForm extends TableRules {
  presets: { rules: string; title: string; blurb: string }[];
  groups: { topic: string; controls: Control[] }[];
}

interface Hint {
  move: string;
  advice: string;
  card: Card | null;
  reason: string;
  chart: Chart | null;
}

interface Step {
  step: number;
  say: string;
  where: string;
  move: string;
  seat: number;
  is_mine: boolean;
  is_bots: boolean;
  is_choice: boolean;
  trick: Play[];
  seats: { name: string; note: string; held: string[] }[];
  grade: {
    cost: number;
    is_mistake: boolean;
    verdict: string;
    advice: string;
    better: string | null;
  } | null;
}

interface HandReview {
  number: number;
  points: string;
  par: string | null;
  cards: Record<string, Card>;
  steps: Step[];
}

interface TableUpdate {
  events: TableEvent[];
  sheet?: { from: number; rows: ScoredHand[] };
  table?: TableRules;
  owes_par?: boolean;
}

interface TableReply extends TableUpdate {
  save: Save;
  owes_par: boolean;
}

type TableCommand =
  | "new"
  | "daily"
  | "open"
  | "move"
  | "bot"
  | "next"
  | "hand-over"
  | "undo"
  | "resign"
  | "replay"
  | "retry"
  | "hint"
  | "par";

interface Replies extends Record<TableCommand, TableReply> {
  history: { rows: HistoryRow[] };
  digests: { version: number; digests: string[] };
  statistics: {
    tables: { rules: string; label: string; shown: boolean }[];
    statistics: Statistics | null;
  };
  form: TableForm;
  bots: { moves: { hand: number; step: number; where: string; say: string }[] };
  prepare: object;
  why: { reason: string };
  overview: {
    coach: string;
    hands: number[];
    chances: number[];
    whose: string;
    is_graded: boolean;
    has_par: boolean;
    costliest: number;
  };
  study: { decisions: number };
  review: HandReview;
  unfinished: { index: number | null };
  backup: { text: string };
  read: { saves: unknown[]; settings: Record<string, unknown> | null };
  merge: { save: Save | null };
  "shelved-par": { save: Save; owes_par: boolean };
}

interface Shipped {
  name: string;
  path: string;
  size: number;
}

type Runtime = { lock: string; weights: (Shipped & { place: string })[] } & Record<
  "loader" | "glue" | "wasm" | "library" | "micropip" | "wheel",
  Shipped
>;

declare const RUNTIME: Runtime;
declare const WORKER_URL: string;
declare const NETWORK_URL: string;
declare const CARDS_URL: string;
declare const PRECACHE: { url: string; revision: string | null }[];

declare module "*.svg" {
  const text: string;
  export default text;
}

declare module "*.html" {
  const text: string;
  export default text;
}
