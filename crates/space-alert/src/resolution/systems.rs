//! The A, B and C buttons of the stations.

use std::hint::select_unpredictable;

use super::crew::Attempt;
use super::{ActionResult, Idle, Listener, Report, Resolver, Ship, Squad, Tiles};
use crate::{Element, MemberId, Mode, Phase, Station, Store, System, Zone};

/// By how many look at once (S-34).
const WINDOW_POINTS: [u8; 6] = [0, 1, 2, 3, 5, 7];

impl<T: Tiles, L: Listener> Resolver<'_, T, L> {
    #[inline(always)]
    pub(super) fn press(&mut self, member: MemberId, station: Station, system: System, heroic: bool) -> Attempt {
        if let Some(threat) = self.first_inside(self.mission.roster.malfunctions(system), station) {
            self.repair(member, station, threat, heroic);
            return Ok(());
        }
        if self.state.ship.ruined[system.index()].has(station) {
            return Err(Idle::Ruined);
        }
        let action_result = match (system, station) {
            (System::A, _) => self.fire(station, heroic),
            (System::B, Station::LowerWhite) => self.refuel(heroic),
            (System::B, _) => self.move_energy(station, heroic),
            (System::C, _) if self.mission.mode != Mode::Mission && !self.mission.mode.has_c_in(station) => {
                Err(Idle::NotInThisMode)
            }
            (System::C, Station::UpperRed) => return self.take_off(member),
            (System::C, Station::UpperWhite) => self.maintain_computer(),
            (System::C, Station::LowerWhite) => Ok(self.look()),
            (System::C, Station::LowerBlue) => self.launch_rocket(),
            (System::C, Station::LowerRed | Station::UpperBlue) => self.take_squad(member, station),
        }?;
        self.tell(Report::Did(member, action_result));
        Ok(())
    }

    #[inline(always)]
    fn fire(&mut self, station: Station, heroic: bool) -> Result<ActionResult, Idle> {
        let (used, reactor) = (&mut self.state.used, &mut self.state.ship.reactor[station.zone()]);
        let cost = u8::from(!matches!(station, Station::LowerRed | Station::LowerBlue));
        let (again, powered) = (used.weapons.has(station), *reactor >= cost);
        let fires = !again & powered;
        *reactor -= cost & u8::from(fires);
        used.weapons.insert_if(fires, station);
        used.heroic_weapons.insert_if(fires & heroic, station);
        match (again, powered) {
            (true, _) => Err(Idle::AlreadyFired),
            (_, false) => Err(Idle::NoEnergy(station.zone())),
            _ => Ok(ActionResult::Fired(station)),
        }
    }

    #[inline(always)]
    fn refuel(&mut self, heroic: bool) -> Result<ActionResult, Idle> {
        let ship = &mut self.state.ship;
        let (room, has_fuel) =
            (ship.capacity(Store::Reactor, Zone::White).saturating_sub(ship.reactor.white), ship.fuel > 0);
        let cubes = (room + u8::from(heroic & (room > 0))) * u8::from(has_fuel);
        ship.fuel -= u8::from(has_fuel);
        ship.reactor.white += cubes;
        if has_fuel { Ok(ActionResult::Refuelled { cubes }) } else { Err(Idle::NoFuel) }
    }

    #[inline(always)]
    fn move_energy(&mut self, station: Station, heroic: bool) -> Result<ActionResult, Idle> {
        let (ship, zone, upper) = (&mut self.state.ship, station.zone(), station.is_upper());
        let (store, source) = select_unpredictable(upper, (Store::Shield, zone), (Store::Reactor, Zone::White));
        let room = ship.capacity(store, zone).saturating_sub(ship.cubes(store, zone));
        let moved = room.min(ship.reactor[source]);
        let cubes = moved + u8::from(heroic & (moved > 0));
        ship.reactor[source] -= moved;
        *ship.cubes_mut(store, zone) += cubes;
        match (room, moved) {
            (0, _) => Err(Idle::Full(store, zone)),
            (_, 0) => Err(Idle::NoEnergy(source)),
            _ => Ok(ActionResult::Filled { store, zone, cubes }),
        }
    }

    #[inline(always)]
    fn maintain_computer(&mut self) -> Result<ActionResult, Idle> {
        let (due, again) = (self.is_one_of(&[1, 2, 4, 5, 8, 9]), self.state.maintained);
        self.state.maintained |= due;
        match (due, again) {
            (false, _) => Err(Idle::ComputerNotDue),
            (_, true) => Err(Idle::AlreadyMaintained),
            _ => Ok(ActionResult::Maintained),
        }
    }

    #[inline(always)]
    fn look(&mut self) -> ActionResult {
        self.state.used.at_window += 1;
        let (together, phase) = (self.state.used.at_window, Phase::of(self.turn()));
        let best = &mut self.state.window[phase.index()];
        *best = WINDOW_POINTS[usize::from(together.min(5))].max(*best);
        ActionResult::Looked { together }
    }

    fn launch_rocket(&mut self) -> Result<ActionResult, Idle> {
        if self.state.used.rocket {
            return Err(Idle::AlreadyLaunched);
        }
        self.state.ship.rockets = self.state.ship.rockets.checked_sub(1).ok_or(Idle::NoRockets)?;
        self.state.used.rocket = true;
        Ok(ActionResult::LaunchedRocket)
    }

    fn take_squad(&mut self, member: MemberId, station: Station) -> Result<ActionResult, Idle> {
        let squad = &mut self.state.crew[member.index()].squad;
        match *squad {
            Squad::Active => Err(Idle::AlreadyLeading),
            Squad::Disabled => {
                *squad = Squad::Active;
                Ok(ActionResult::RepairedSquad)
            }
            Squad::None => {
                let locker = Ship::locker(station).ok_or(Idle::SquadGone)?;
                *squad = std::mem::take(&mut self.state.ship.stored[locker]);
                (*squad != Squad::None)
                    .then_some(ActionResult::TookSquad { active: *squad == Squad::Active })
                    .ok_or(Idle::SquadGone)
            }
        }
    }
}
