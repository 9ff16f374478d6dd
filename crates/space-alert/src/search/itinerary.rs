//! Changes to one board that keep its other deeds in their stations, by laying the moves between them anew.
//!
//! Slots are counted from 0 here, and delays are left out of account.

use std::ops::Range;

use rand::RngExt;
use rangeband_core::{PlayerRng, player_rng};

use crate::{Action, Board, Deed, Element, Phase, SLOTS, Station, Way};

pub(super) const LENGTH: usize = SLOTS as usize;
pub(super) type Row = [Option<Action>; LENGTH];
/// Where a member is before each slot, and after the last.
pub(super) type Path = [Station; LENGTH + 1];

pub(super) struct Itinerary<'a> {
    pub row: &'a mut Row,
    pub start: Station,
    /// The first slot that may change.
    pub first: usize,
}

fn steps(from: Station, to: Station) -> usize {
    from.zone().index().abs_diff(to.zone().index()) + usize::from(from.is_upper() != to.is_upper())
}

/// Whether it is anything but a blank or an ordinary move.
pub(super) fn is_deed(slot: Option<Action>) -> bool {
    !matches!(slot, None | Some(Action::Red | Action::Blue | Action::Lift))
}

/// The board with a deed and the walk to it, if that can be laid in the deed's own phase. It is the same every time.
pub(crate) fn with_deed(board: &Board, start: Station, Deed { slot, station, action }: Deed) -> Option<Board> {
    let (mut board, first) = (*board, usize::from(Phase::of(slot).turns().start() - 1));
    let mut itinerary = Itinerary { row: board.row_mut(), start, first };
    let end = itinerary.visit(usize::from(slot - 1), station, (action, 1), false, &mut player_rng(0))?;
    (end == usize::from(slot)).then_some(board)
}

impl Itinerary<'_> {
    pub fn path(&self) -> Path {
        let mut path = [self.start; LENGTH + 1];
        for (slot, action) in self.row.iter().enumerate() {
            path[slot + 1] = action.map_or(path[slot], |action| action.leads_from(path[slot]));
        }
        path
    }

    /// Does something in a station, in this slot or as soon after as can be, and gives the slot after it.
    /// `leap` gets there by a heroic move.
    pub fn visit(
        &mut self,
        slot: usize,
        station: Station,
        (action, times): (Action, usize),
        leap: bool,
        rng: &mut PlayerRng,
    ) -> Option<usize> {
        let path = self.path();
        let needs = |from: usize| steps(path[from], station).min(if leap { 1 } else { LENGTH });
        let slot = Some(slot.max(self.first + needs(self.first))).filter(|&slot| slot < LENGTH)?;
        let leaves = (self.first..=slot).rev().find(|&from| needs(from) <= slot - from)?;
        if leaves < slot {
            let leaves = self.after_last_deed(leaves);
            if leap {
                self.row[leaves..slot].fill(None);
                self.row[rng.random_range(leaves..slot)] = Some(Action::To(station));
            } else {
                self.lead(leaves..slot, path[leaves], station, rng);
            }
        }
        let end = (slot + times).min(LENGTH);
        if rng.random_ratio(1, 4) && path[slot] == station {
            (slot..end).for_each(|slot| self.make_room(slot));
        } else if path[end] != station {
            self.rejoin(end, station, &path, rng);
        }
        self.row[slot..end].fill(Some(action));
        Some(end)
    }

    /// Is in a station once this slot has been played, and leaves for it no sooner than it must.
    pub fn reach(&mut self, slot: usize, station: Station, rng: &mut PlayerRng) -> Option<()> {
        let path = self.path();
        let leaves = (self.first..=slot).rev().find(|&from| steps(path[from], station) <= slot + 1 - from)?;
        self.lead(leaves..slot + 1, path[leaves], station, rng);
        Some(())
    }

    /// Drops a card, and the detour that was made for it.
    pub fn erase(&mut self, slot: usize, rng: &mut PlayerRng) {
        let path = self.path();
        self.row[slot] = None;
        let from = self.after_last_deed(slot);
        self.rejoin(from, path[from], &path, rng);
    }

    /// Leads from `here` back onto the path that the cards from this slot on were laid for.
    pub fn rejoin(&mut self, slot: usize, here: Station, path: &Path, rng: &mut PlayerRng) {
        let patient = rng.random();
        for (next, &station) in path[..LENGTH].iter().enumerate().skip(slot) {
            if is_deed(self.row[next]) {
                let there = if matches!(self.row[next], Some(Action::To(_))) { here } else { station };
                let late = steps(here, there).saturating_sub(next - slot);
                if late == 0 || patient && next + late < LENGTH {
                    (next..next + late).for_each(|slot| self.make_room(slot));
                    return self.lead(slot..next + late, here, there, rng);
                }
            }
        }
        self.row[slot..].fill(None);
    }

    /// Slides cards one slot later, up to the next blank.
    pub fn make_room(&mut self, slot: usize) {
        let blank = (slot..LENGTH).find(|&slot| self.row[slot].is_none()).unwrap_or(LENGTH - 1);
        self.row[slot..=blank].rotate_right(1);
        self.row[slot] = None;
    }

    /// Slides up to this many cards one slot earlier, over this one.
    pub fn close_up(&mut self, slot: usize, cards: usize) {
        self.row[slot] = None;
        self.row[slot..=(slot + cards).min(LENGTH - 1)].rotate_left(1);
    }

    fn after_last_deed(&self, slot: usize) -> usize {
        (self.first..slot)
            .rev()
            .find(|&slot| is_deed(self.row[slot]))
            .map_or(self.first, |action_result| action_result + 1)
    }

    /// Fills the slots with one of the shortest ways, at any pace.
    fn lead(&mut self, slots: Range<usize>, from: Station, to: Station, rng: &mut PlayerRng) {
        let mut left = steps(from, to);
        let sideways = if to.zone() < from.zone() { Way::Red } else { Way::Blue };
        let lift = if from.is_upper() == to.is_upper() { 0 } else { rng.random_range(1..=left) };
        for slot in slots.clone() {
            let goes = left > 0 && rng.random_range(slot..slots.end) - slot < left;
            self.row[slot] = goes.then(|| if left == lift { Way::Lift } else { sideways }.into());
            left -= usize::from(goes);
        }
    }
}
