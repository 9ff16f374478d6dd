//! The random changes that a search tries.

use arrayvec::ArrayVec;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rangeband_core::PlayerRng;

use super::Crew;
use super::itinerary::{Itinerary, LENGTH, is_deed};
use super::tasks::{self, Task};
use crate::{Action, Card, MOST_CREW, Mission, Mode, Order, Phase, Set, Station, Turn};

/// What may be done to one board.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct AllowedChanges {
    /// One bit for each slot that may change.
    open: u16,
    /// One of these may lie in those slots.
    pub heroic: Set<Card>,
}

impl AllowedChanges {
    pub fn open(&mut self, slot: Turn) {
        self.open |= 1 << (slot - 1);
    }

    pub fn is_open(self, slot: Turn) -> bool {
        self.open >> (slot - 1) & 1 == 1
    }

    pub fn has_open_slots(self) -> bool {
        self.open != 0
    }

    pub fn has_heroic(self, action: Action) -> bool {
        self.heroic.iter().any(|card| card.shows(action))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Changes {
    mode: Mode,
    allowed_changes: Vec<AllowedChanges>,
    starts: Vec<Station>,
    /// The members who have an open slot.
    free: ArrayVec<usize, MOST_CREW>,
    /// By threat, then by turn.
    fights: Vec<Vec<Vec<Task>>>,
    chores: Vec<Task>,
    /// The members who are under orders, and their tasks.
    orders: Vec<(usize, Order, Vec<Task>)>,
}

impl Changes {
    pub fn new(mission: &Mission, allowed_changes: Vec<AllowedChanges>) -> Self {
        let open = allowed_changes.iter().fold(0, |open, it| open | it.open);
        let usable = |task: &Task| open >> task.slot & 1 == 1 && mission.mode.allows(task.action);
        let mut fights = Vec::from_iter(mission.threats().iter().map(|threat| tasks::against(threat, mission)));
        fights.iter_mut().flatten().for_each(|tasks| tasks.retain(usable));
        fights.iter_mut().for_each(|turns| turns.retain(|tasks| !tasks.is_empty()));
        fights.retain(|turns| !turns.is_empty());
        Self {
            mode: mission.mode,
            starts: (0..allowed_changes.len()).map(|member| mission.setup.station(member)).collect(),
            free: (0..allowed_changes.len()).filter(|&member| allowed_changes[member].open != 0).collect(),
            allowed_changes,
            fights,
            chores: tasks::chores().into_iter().filter(usable).collect(),
            orders: Vec::new(),
        }
    }

    /// Spends more tries on this member's order.
    pub fn favour(&mut self, mission: &Mission, member: usize, order: Order) {
        let allowed = self.allowed_changes[member];
        let usable = |task: &Task| allowed.open >> task.slot & 1 == 1 && self.mode.allows(task.action);
        let tasks = tasks::under(order, mission).into_iter().filter(usable).collect();
        self.orders.extend(allowed.has_open_slots().then_some((member, order, tasks)));
    }

    /// Boards a little different from these. `None` if the try came to nothing.
    pub fn vary(&self, old: &Crew, rng: &mut PlayerRng) -> Option<Crew> {
        let mut boards = old.clone();
        self.change(&mut boards, rng)?;
        while rng.random_ratio(1, 4) {
            self.change(&mut boards, rng);
        }
        let mut differs = false;
        for ((board, old), allowed_changes) in
            boards.iter_mut().zip(old).zip(&self.allowed_changes).filter(|((new, old), _)| new != old)
        {
            let mut heroic = 0;
            for (slot, (new, old)) in board.row_mut().iter_mut().zip(old.row()).enumerate() {
                match *new {
                    _ if allowed_changes.open >> slot & 1 == 0 => *new = *old,
                    Some(action) if action.is_heroic() => {
                        heroic += 1;
                        (heroic == 1 && allowed_changes.has_heroic(action)).then_some(())?;
                    }
                    Some(action) if self.mode != Mode::Mission && !self.mode.allows(action) => return None,
                    _ => {}
                }
            }
            differs |= board != old;
        }
        differs.then_some(boards)
    }

    fn obey(&self, boards: &mut Crew, rng: &mut PlayerRng) -> Option<()> {
        let &(member, order, ref tasks) = self.orders.choose(rng)?;
        let Order::Follow(leader) = order else {
            return self.assign(boards, member, *tasks.choose(rng)?, *[1, 1, 2].choose(rng)?, rng);
        };
        let first = self.first(member);
        let slot = rng.random_range(first..usize::from(*Phase::of(first as Turn + 1).turns().end()));
        let there = self.itinerary(boards, leader.index()).path()[slot + rng.random_range(0..=1)];
        self.itinerary(boards, member).reach(slot, there, rng)
    }

    fn change(&self, boards: &mut Crew, rng: &mut PlayerRng) -> Option<()> {
        if !self.orders.is_empty() && rng.random_ratio(1, 5) {
            return self.obey(boards, rng);
        }
        let member = *self.free.choose(rng)?;
        let slot = rng.random_range(self.first(member)..LENGTH);
        // Each kind of change has its share of 100.
        match rng.random_range(0..100) {
            0..26 => {
                let task = *self.fights.choose(rng)?.choose(rng)?.choose(rng)?;
                self.assign(boards, member, task, *[1, 1, 1, 2, 2, 3].choose(rng)?, rng)?;
            }
            26..34 => {
                let (volley, times) = (self.fights.choose(rng)?.choose(rng)?, rng.random_range(1..=2));
                for member in self.team(rng.random_range(2..=3), rng) {
                    self.assign(boards, member, *volley.choose(rng)?, times, rng);
                }
            }
            34..48 => self.assign(boards, member, *self.chores.choose(rng)?, 1, rng)?,
            48..53 => {
                let window = Task { slot, station: Station::LowerWhite, action: Action::C };
                for member in self.team(rng.random_range(2..=MOST_CREW), rng) {
                    self.assign(boards, member, window, 1, rng);
                }
            }
            53..63 => {
                let laid = (slot..LENGTH).find(|&slot| boards[member].row()[slot].is_some())?;
                self.itinerary(boards, member).erase(laid, rng);
            }
            63..72 => {
                let actions = [Action::A, Action::A, Action::B, Action::C, Action::Bots, Action::Lift];
                boards[member].row_mut()[slot] = Some(*actions.choose(rng)?);
            }
            72..80 => boards[member].row_mut().swap(slot, (slot + 1).min(LENGTH - 1)),
            80..85 => self.itinerary(boards, member).make_room(slot),
            85..91 => {
                let blank = (slot..LENGTH).find(|&slot| boards[member].row()[slot].is_none()).unwrap_or(slot);
                self.itinerary(boards, member).close_up(blank, rng.random_range(1..=6));
            }
            91..96 => self.trade(boards, [member, *self.free.choose(rng)?], slot, rng)?,
            _ => self.make_heroic(boards, member, slot, rng)?,
        }
        Some(())
    }

    fn first(&self, member: usize) -> usize {
        self.allowed_changes[member].open.trailing_zeros() as usize
    }

    fn itinerary<'a>(&self, boards: &'a mut Crew, member: usize) -> Itinerary<'a> {
        Itinerary { row: boards[member].row_mut(), start: self.starts[member], first: self.first(member) }
    }

    fn team(&self, size: usize, rng: &mut PlayerRng) -> ArrayVec<usize, MOST_CREW> {
        let mut team = self.free.clone();
        team.shuffle(rng);
        team.truncate(size);
        team
    }

    /// Gives a member a task, with a squad fetched or repaired first if it needs one.
    fn assign(&self, boards: &mut Crew, member: usize, task: Task, times: usize, rng: &mut PlayerRng) -> Option<()> {
        let Task { mut slot, station, action } = task;
        let leap = self.allowed_changes[member].has_heroic(Action::To(station)) && rng.random_ratio(1, 4);
        if leap {
            self.spare_heroic(boards, member);
        }
        let mut plan = self.itinerary(boards, member);
        if task.needs_a_squad() {
            let (path, lockers) = (plan.path(), [Station::LowerRed, Station::UpperBlue]);
            let has_one = (0..slot).any(|slot| plan.row[slot] == Some(Action::C) && lockers.contains(&path[slot]));
            if !has_one || rng.random_ratio(1, 4) {
                let early = slot.saturating_sub(rng.random_range(1..=6));
                slot = slot.max(plan.visit(early, *lockers.choose(rng)?, (Action::C, 1), false, rng)?);
            }
        }
        if task.takes_off() && times > 1 {
            let aloft = plan.visit(slot, station, (action, 1), leap, rng)?;
            return plan.visit(aloft, station, (Action::Bots, times - 1), false, rng).map(drop);
        }
        plan.visit(slot, station, (action, times), leap, rng).map(drop)
    }

    /// Two members take over each other's deeds, from this slot on.
    fn trade(&self, boards: &mut Crew, pair: [usize; 2], slot: usize, rng: &mut PlayerRng) -> Option<()> {
        let slot = if rng.random_ratio(1, 4) { self.first(pair[0]) } else { slot }.max(self.first(pair[1]));
        let paths = pair.map(|member| self.itinerary(boards, member).path());
        let [one, other] = boards.get_disjoint_mut(pair).ok()?;
        one.row_mut()[slot..].swap_with_slice(&mut other.row_mut()[slot..]);
        for side in (0..2).filter(|_| paths[0][slot] != paths[1][slot]) {
            self.itinerary(boards, pair[side]).rejoin(slot, paths[side][slot], &paths[1 - side], rng);
        }
        Some(())
    }

    /// Moves the member's heroic card to the next deed, or saves it if it is there.
    fn make_heroic(&self, boards: &mut Crew, member: usize, slot: usize, rng: &mut PlayerRng) -> Option<()> {
        self.allowed_changes[member].heroic.first()?;
        let action_result = (slot..LENGTH).find(|&slot| is_deed(boards[member].row()[slot]))?;
        let action = boards[member].row()[action_result]?;
        self.spare_heroic(boards, member);
        match action {
            Action::To(_) => self.itinerary(boards, member).erase(action_result, rng),
            _ if action.is_heroic() => {}
            _ => boards[member].row_mut()[action_result] = Some(action.heroic()?),
        }
        Some(())
    }

    fn spare_heroic(&self, boards: &mut Crew, member: usize) {
        for slot in boards[member].row_mut().iter_mut().flatten() {
            *slot = slot.plain();
        }
    }
}
