// What the player has picked, and not yet played.

/** @import { Board, Planning } from "./types.js" */

export class Choice {
    /** A place among the boards. */
    board = 0;
    /** @type {{ card: string, copy: number, half: string } | undefined} A half of a card in the hand. */
    half;
    /** @type {number | undefined} The slot of a card that has been laid. */
    slot;
    /** @type {number | undefined} The time token of the threat that is being read. */
    threat;

    #couldGive = false;

    drop() {
        this.half = this.slot = undefined;
    }

    /**
     * Lets go of whatever the game has put out of reach.
     * @param {Planning | null} planning
     */
    follow(planning) {
        const canGive = Boolean(planning?.receivers.length);
        // A transfer lasts a few seconds, so it brings the hand back.
        if (canGive && !this.#couldGive) {
            this.threat = undefined;
        }
        this.#couldGive = canGive;
        if (!planning?.boards[this.board]) {
            this.board = 0;
        }
        const board = planning?.boards[this.board];
        if (!board || !this.pile(board)) {
            this.half = undefined;
        }
        if (!board?.open.slots.some((slot) => slot.can_lift && slot.spot.slot === this.slot)) {
            this.slot = undefined;
        }
    }

    /** @param {Board} board */
    pile(board) {
        return board.hand.filter((pile) => pile.card === this.half?.card)[this.half?.copy ?? 0];
    }

    /**
     * The laid card that is picked, or else the last on the board.
     * @param {Board} board
     */
    laidCard(board) {
        const laid = board.open.slots.filter((slot) => slot.can_lift);
        return laid.find((slot) => slot.spot.slot === this.slot) ?? laid.at(-1);
    }
}
