//! Who may have something to do in each turn, so that a whole resolution can pass over empty slots.

use crate::{Board, MOST_CREW, MemberId, Turn};

/// For each turn from 1, a bit for each member. A bit too many does no harm.
#[derive(Default)]
pub(super) struct Agenda([u8; 16]);

impl Agenda {
    #[inline]
    pub fn of(boards: &[Board]) -> Self {
        let mut turns = [0; 16];
        for (member, board) in boards.iter().take(MOST_CREW).enumerate() {
            for (turn, slot) in turns.iter_mut().zip(board.row()) {
                *turn |= if slot.is_some() { 1 << member } else { 0 };
            }
        }
        Self(turns)
    }

    #[inline]
    pub fn add(&mut self, turn: Turn, member: MemberId) {
        *self.of_turn(turn) |= 1 << member.0;
    }

    /// Takes the next member off this turn's list.
    #[inline]
    pub fn next(&mut self, turn: Turn) -> Option<MemberId> {
        let waiting = self.of_turn(turn);
        let first = (*waiting != 0).then(|| MemberId(waiting.trailing_zeros() as u8))?;
        *waiting &= *waiting - 1;
        Some(first)
    }

    #[inline]
    fn of_turn(&mut self, turn: Turn) -> &mut u8 {
        &mut self.0[usize::from(turn.wrapping_sub(1)) % 16]
    }
}
