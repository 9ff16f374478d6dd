//! A campaign between two missions: who decides, what they may do, and what the computer does.

use rand::seq::{IndexedRandom, IteratorRandom};
use rangeband_core::{PlayerRng, Seat, Seats};

use super::{Play, SpaceAlert};
use crate::{Cards, Command, Element, Event, Level, NextMission, Repair, RepairRefusal, Ship};

impl SpaceAlert {
    /// The player whose turn it is to repair. Anyone may decide for an android, and for the whole crew.
    pub(super) fn repairer(&self) -> Option<Seat> {
        let member = self.table.repairs()?.next()?;
        (!self.table.planning.as_ref()?.is_android(member)).then_some(Seat(member.0))
    }

    pub(super) fn check_between_missions(&self, seat: Seat, command: &Command) -> Result<(), RepairRefusal> {
        let repairs = self.table.repairs().ok_or(RepairRefusal::NotBetweenMissions)?;
        match (command, repairs.next()) {
            (_, Some(member)) if self.repairer().is_some_and(|due| due != seat) => Err(RepairRefusal::TurnOf(member)),
            (Command::Repair(_), None) => Err(RepairRefusal::AllDone),
            (&Command::Repair(repair), _) => repairs.allows(repair),
            (&Command::FlyOn(next), _) => repairs.may_fly_on(next),
            _ => Ok(()),
        }
    }

    /// Any repair or a pass, and after the repairs any next mission.
    pub(super) fn sample_between_missions(&self, rng: &mut PlayerRng) -> Option<Command> {
        let repairs = self.table.repairs()?;
        Some(match repairs.next() {
            Some(_) => Command::Repair(repairs.choices().map(Some).chain([None]).choose(rng)?),
            None => Command::FlyOn(NextMission {
                common_threats: *Level::ALL.choose(rng)?,
                serious_threats: *Level::ALL.choose(rng)?,
                lone_squad: *Ship::LOCKERS.choose(rng)?,
            }),
        })
    }

    /// A crewmate makes its own repair. It leaves the androids', and whether to fly on, to any people in the crew.
    /// With a generator it chooses at random.
    pub(super) fn plan_between_missions(&self, seat: Seat, rng: Option<&mut PlayerRng>) -> Option<Vec<Command>> {
        let (repairs, campaign) = (self.table.repairs()?, self.table.campaign.as_ref()?);
        let has_people = self.computers != Seats::NONE
            && self.table.planning.as_ref()?.seats().any(|seat| !self.computers.contains(seat));
        if self.repairer().map_or(has_people, |due| due != seat) {
            return Some(Vec::new());
        }
        Some(vec![match (rng, repairs.next()) {
            (Some(rng), _) => self.sample_between_missions(rng)?,
            (None, Some(_)) => Command::Repair(repairs.most_urgent()),
            (None, None) if repairs.left().is_grave() => Command::GoHome,
            (None, None) => Command::FlyOn(campaign.next_mission()),
        }])
    }

    /// It differs for each turn, and from every moment of a mission.
    pub(super) fn moment_between_missions(&self) -> Option<u32> {
        Some(u32::MAX - 1 - self.table.repairs()?.done.len() as u32)
    }
}

impl Play<'_> {
    pub(super) fn repair(&mut self, repair: Option<Repair>) {
        if let Some(member) = self.game.table.repairs().and_then(|repairs| repairs.next()) {
            self.emit(Event::Repaired(member, repair));
        }
    }

    /// All but the damage starts afresh (S-N6).
    pub(super) fn fly_on(&mut self, next: NextMission) {
        self.emit(Event::FlewOn(next));
        (self.game.heard, self.game.draw_pile) = (0, Cards::DECK);
        if let Some(briefing) = self.game.scenario.clone().briefing() {
            self.set_up(briefing);
        }
    }
}
