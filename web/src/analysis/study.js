// What the analysis board knows: the position on show, and the coach's work on it as that arrives.

import { ask, Refusal } from "../python/client.js";
import { askFully, consult, meanwhile } from "../python/patience.js";
import { change, reactive } from "../state/reactive.js";
import { Turns } from "../state/turns.js";

export class Study {
  known = reactive({
    board: /** @type {Py.AnalysisBoard | null} */ (null),
    comment: /** @type {Py.Comment | null} */ (null),
    holders: /** @type {Py.Holders | null} */ (null),
    /** @type {Record<number, Py.Verdict>} Of the graded seat's moves, by their place. */
    verdicts: {},
    /** The share of those that are in. */
    graded: 0,
    accuracy: /** @type {Py.Accuracy | null} */ (null),
    swing: /** @type {Py.Swing | null} */ (null),
    problem: "",
  });
  /** @type {Py.Readers | undefined} */
  #readers;
  #steps = new Turns();
  #isOpen = true;

  /** @param {() => Promise<Py.Shown>} command Keys pressed in a hurry each count, in order. */
  show = (command) =>
    this.#steps.take(async () => this.#takeIn(await command())).catch(this.#report);

  /** @param {Omit<Py.GoRequest, "position"> | ((board: Py.AnalysisBoard) => Omit<Py.GoRequest, "position">)} how */
  go = (how) =>
    this.show(() => {
      const board = /** @type {Py.AnalysisBoard} */ (this.known.board);
      const request = typeof how === "function" ? how(board) : how;
      return askFully("board/go", { ...this.#about(board), ...request });
    });

  close = () => {
    this.#isOpen = false;
  };

  /** @param {number} place Only the moves that were really made have one. */
  verdictAt(place) {
    const isReal = place < (this.known.board?.branched_at ?? Number.POSITIVE_INFINITY);
    return isReal ? this.known.verdicts[place] : undefined;
  }

  /** @param {Py.AnalysisBoard} board */
  #about = ({ position }) => ({ position, readers: this.#readers });

  /** @param {unknown} error */
  #report = (error) => {
    if (!(error instanceof Refusal)) throw error;
    this.known.problem = error.message;
  };

  /** @param {Py.Shown} shown */
  #takeIn({ board, readers }) {
    const before = this.known.board;
    if (board.position === before?.position) return;
    this.#readers = readers;
    change(this.known, { board, comment: null, problem: "" });
    // The button that was pressed may have gone with the move.
    const isLost = document.activeElement === document.body;
    if (isLost) /** @type {HTMLElement | null} */ (document.querySelector(".board-felt"))?.focus();
    this.#comment(board).catch(this.#report);
    if (board.line === before?.line) return;
    change(this.known, { verdicts: {}, graded: 0, accuracy: null, swing: null });
    this.#grade(board).catch(this.#report);
  }

  /** @param {Py.AnalysisBoard} board */
  async #comment(board) {
    const about = this.#about(board);
    const isWanted = () => this.#isOpen && this.known.board === board;
    for (const is_settled of [false, true]) {
      const comment = await consult(() => ask("board/comment", { ...about, is_settled }), isWanted);
      if (!comment || !isWanted()) return;
      this.known.comment = comment;
      if (!is_settled)
        change(this.known, (await consult(() => ask("board/holders", about), isWanted)) ?? {});
      if (comment.verdict && board.turn === board.player) await this.#note(board, comment.verdict);
    }
  }

  /**
   * A position's settled verdict replaces the quicker one of the hand's grading.
   * @param {Py.AnalysisBoard} board
   * @param {Py.Verdict} verdict
   */
  async #note(board, verdict) {
    this.known.verdicts = { ...this.known.verdicts, [verdict.place]: verdict };
    if (this.known.accuracy) await this.#sumUp(board);
  }

  /** @param {Py.AnalysisBoard} board */
  async #sumUp(board) {
    const kinds = Object.values(this.known.verdicts).map(({ kind }) => kind);
    const accuracy = await ask("board/accuracy", { ...this.#about(board), kinds });
    if (this.known.board?.line === board.line) this.known.accuracy = accuracy;
  }

  /** @param {Py.AnalysisBoard} board */
  async #grade(board) {
    const about = this.#about(board);
    const isWanted = () => this.#isOpen && this.known.board?.line === board.line;
    for (let [done, decisions] = [0, 1]; done < decisions; done++) {
      const graded = await meanwhile(() => ask("board/grade", { ...about, done }), isWanted);
      if (!graded || !isWanted()) return;
      const { verdict } = graded;
      ({ decisions } = graded);
      const verdicts = { ...(verdict && { [verdict.place]: verdict }), ...this.known.verdicts };
      change(this.known, { verdicts, graded: (done + 1) / (decisions || 1) });
    }
    await this.#sumUp(board);
    const swing = await meanwhile(() => ask("board/swing", about), isWanted);
    if (swing && isWanted()) this.known.swing = swing;
  }
}
