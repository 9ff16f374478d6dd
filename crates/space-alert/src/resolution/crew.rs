//! Crew actions (S-26 to S-40, S-50, S-51).

use super::{Deed, Delay, Idle, Listener, Report, Resolver, Ship, Squad, Tiles};
use crate::{
    Action, Body, Element, MemberId, Mode, Phase, Set, Station, Store, System, ThreatId, Tile, Trait, Turn, Way, Zone,
};

/// By how many look at once (S-34).
const WINDOW_POINTS: [u8; 6] = [0, 1, 2, 3, 5, 7];

type Attempt = Result<(), Idle>;

impl<T: Tiles, L: Listener> Resolver<'_, T, L> {
    pub(super) fn act(&mut self, member: MemberId) {
        let (turn, me) = (self.turn(), &self.state.crew[member.index()]);
        if me.knocked_out {
            return;
        }
        let action = me.board.get(turn).filter(|_| turn <= self.mission.mode.slots());
        match (me.station, action) {
            (Some(_), None) => return,
            (Some(station), Some(action)) => {
                if let Err(why) = self.perform(member, station, action) {
                    self.tell(Report::Idled(member, action, why));
                }
            }
            (None, Some(action @ (Action::Bots | Action::HeroicBots))) => {
                self.tell(Report::Did(member, Deed::StayedOut));
                self.intercept(member, action.is_heroic());
            }
            (None, _) => {
                if action.is_some() {
                    self.delay_slot(member, turn, Delay::InSpace);
                }
                self.tell(Report::Did(member, Deed::Landed));
                self.enter(member, Station::UpperRed);
            }
        }
        if self.member(member).board.trips(turn) {
            self.delay(member, Delay::Tripped);
        }
    }

    fn perform(&mut self, member: MemberId, station: Station, action: Action) -> Attempt {
        if self.mission.mode != Mode::Mission && !self.mission.mode.allows(action) {
            return Err(Idle::NotInThisMode);
        }
        let heroic = action.is_heroic();
        let system = match action {
            Action::Red => return self.walk(member, station, Way::Red),
            Action::Blue => return self.walk(member, station, Way::Blue),
            Action::Lift => return self.walk(member, station, Way::Lift),
            Action::To(to) if to == station => return Err(Idle::AlreadyThere),
            Action::To(to) => {
                self.tell(Report::Did(member, Deed::Moved(to)));
                self.enter(member, to);
                return Ok(());
            }
            Action::Bots | Action::HeroicBots => return self.fight(member, station, heroic),
            Action::A | Action::HeroicA => System::A,
            Action::B | Action::HeroicB => System::B,
            Action::C => System::C,
        };
        if let Some(threat) = self.first_inside(Body::Malfunction(system), station) {
            self.repair(member, station, threat, heroic);
            return Ok(());
        }
        if self.state.ship.ruined[system.index()].has(station) {
            return Err(Idle::Ruined);
        }
        let deed = match (system, station) {
            (System::A, _) => self.fire(station, heroic),
            (System::B, _) => self.move_energy(station, heroic),
            (System::C, _) if !self.mission.mode.has_c_in(station) => Err(Idle::NotInThisMode),
            (System::C, Station::UpperRed) => return self.take_off(member),
            (System::C, Station::UpperWhite) => self.maintain_computer(),
            (System::C, Station::LowerWhite) => Ok(self.look()),
            (System::C, Station::LowerBlue) => self.launch_rocket(),
            (System::C, Station::LowerRed | Station::UpperBlue) => self.take_squad(member, station),
        }?;
        self.tell(Report::Did(member, deed));
        Ok(())
    }

    fn walk(&mut self, member: MemberId, from: Station, way: Way) -> Attempt {
        let (to, zone) = (from.towards(way).ok_or(Idle::Hull)?, from.zone());
        self.tell(Report::Did(member, Deed::Moved(to)));
        if way == Way::Lift && self.mission.mode != Mode::TestRun {
            let first = self.state.used.lifts.insert(zone);
            if self.state.ship.is_damaged(zone, Tile::Gravolift) {
                self.delay(member, Delay::LiftDamaged(zone));
            } else if !first {
                self.delay(member, Delay::LiftTaken(zone));
            }
        }
        self.enter(member, to);
        Ok(())
    }

    fn enter(&mut self, member: MemberId, station: Station) {
        self.member(member).station = Some(station);
        if self.slimed().has(station) {
            self.delay(member, Delay::Slime);
        }
        if self.state.ship.deadly.has(station) {
            self.knock_out(member, None);
        }
    }

    pub(super) fn slimed(&self) -> Set<Station> {
        let slimes = self.state.inside.iter().filter(|&threat| self.card(threat).traits.has(Trait::Slime));
        slimes.map(|threat| self.state.threats[threat.index()].stations).fold(self.state.ship.slimed, Set::or)
    }

    fn fire(&mut self, station: Station, heroic: bool) -> Result<Deed, Idle> {
        if self.state.used.weapons.has(station) {
            return Err(Idle::AlreadyFired);
        }
        if !matches!(station, Station::LowerRed | Station::LowerBlue) {
            let reactor = &mut self.state.ship.reactor[station.zone()];
            *reactor = reactor.checked_sub(1).ok_or(Idle::NoEnergy(station.zone()))?;
        }
        self.state.used.weapons.insert(station);
        if heroic {
            self.state.used.heroic_weapons.insert(station);
        }
        Ok(Deed::Fired(station))
    }

    fn move_energy(&mut self, station: Station, heroic: bool) -> Result<Deed, Idle> {
        let (ship, zone) = (&mut self.state.ship, station.zone());
        let (store, source) = if station.is_upper() { (Store::Shield, zone) } else { (Store::Reactor, Zone::White) };
        let room = ship.capacity(store, zone).saturating_sub(ship.cubes(store, zone));
        if station == Station::LowerWhite {
            ship.fuel = ship.fuel.checked_sub(1).ok_or(Idle::NoFuel)?;
            let cubes = room + u8::from(heroic && room > 0);
            ship.reactor.white += cubes;
            return Ok(Deed::Refuelled { cubes });
        }
        let moved = room.min(ship.reactor[source]);
        if moved == 0 {
            return Err(if room == 0 { Idle::Full(store, zone) } else { Idle::NoEnergy(source) });
        }
        let cubes = moved + u8::from(heroic);
        ship.reactor[source] -= moved;
        *ship.cubes_mut(store, zone) += cubes;
        Ok(Deed::Filled { store, zone, cubes })
    }

    fn maintain_computer(&mut self) -> Result<Deed, Idle> {
        if !matches!(self.turn(), 1 | 2 | 4 | 5 | 8 | 9) {
            return Err(Idle::ComputerNotDue);
        }
        let again = std::mem::replace(&mut self.state.maintained, true);
        if again { Err(Idle::AlreadyMaintained) } else { Ok(Deed::Maintained) }
    }

    fn look(&mut self) -> Deed {
        self.state.used.at_window += 1;
        let (together, phase) = (self.state.used.at_window, Phase::of(self.turn()));
        let best = &mut self.state.window[phase.index()];
        *best = WINDOW_POINTS[usize::from(together.min(5))].max(*best);
        Deed::Looked { together }
    }

    fn launch_rocket(&mut self) -> Result<Deed, Idle> {
        if self.state.used.rocket {
            return Err(Idle::AlreadyLaunched);
        }
        self.state.ship.rockets = self.state.ship.rockets.checked_sub(1).ok_or(Idle::NoRockets)?;
        self.state.used.rocket = true;
        Ok(Deed::LaunchedRocket)
    }

    fn take_squad(&mut self, member: MemberId, station: Station) -> Result<Deed, Idle> {
        let squad = &mut self.state.crew[member.index()].squad;
        match *squad {
            Squad::Active => Err(Idle::AlreadyLeading),
            Squad::Disabled => {
                *squad = Squad::Active;
                Ok(Deed::RepairedSquad)
            }
            Squad::None => {
                let locker = Ship::locker(station).ok_or(Idle::SquadGone)?;
                *squad = std::mem::take(&mut self.state.ship.stored[locker]);
                (*squad != Squad::None)
                    .then_some(Deed::TookSquad { active: *squad == Squad::Active })
                    .ok_or(Idle::SquadGone)
            }
        }
    }

    fn take_off(&mut self, member: MemberId) -> Attempt {
        if self.member(member).squad != Squad::Active {
            return Err(Idle::NoActiveSquad);
        }
        if self.state.crew.iter().any(|other| other.station.is_none()) {
            return Err(Idle::InterceptorsOut);
        }
        self.member(member).station = None;
        self.tell(Report::Did(member, Deed::TookOff));
        self.intercept(member, false);
        Ok(())
    }

    /// The interceptors attack in the damage step, unless the hull needs mending (S-T17).
    fn intercept(&mut self, pilot: MemberId, heroic: bool) {
        match self.state.inside.iter().find(|&threat| self.card(threat).body == Body::Breach) {
            Some(threat) => {
                self.tell(Report::Did(pilot, Deed::Repaired { threat, damage: 1 }));
                self.hurt(threat, 1);
            }
            None => self.state.used.interceptors = Some((pilot, heroic)),
        }
    }

    fn first_inside(&self, body: Body, station: Station) -> Option<ThreatId> {
        let here = |threat: &ThreatId| self.state.threats[threat.index()].stations.has(station);
        self.state.inside.iter().filter(here).find(|&threat| self.card(threat).body == body)
    }

    fn fight(&mut self, member: MemberId, station: Station, heroic: bool) -> Attempt {
        if self.member(member).squad != Squad::Active {
            return Err(Idle::NoActiveSquad);
        }
        let threat = self.first_inside(Body::Intruder, station).ok_or(Idle::NoIntruder)?;
        self.tell(Report::Did(member, Deed::Fought(threat)));
        let (card, intruder) = (self.card(threat), self.threat(threat));
        let cleans = if card.traits.has(Trait::Slime) && card.stations.has(station) {
            intruder.hits_at_home += 1;
            intruder.hits_at_home >= card.hit_points
        } else {
            card.traits.has(Trait::Slime) || card.traits.has(Trait::Contaminates)
        };
        if cleans {
            intruder.stations.remove(station);
        }
        let armed =
            card.traits.has(Trait::ReturnsFire) || card.traits.has(Trait::ReturnsFireOnceAwake) && intruder.awake;
        if armed && !heroic {
            self.member(member).squad = Squad::Disabled;
            self.tell(Report::SquadDisabled { member, by: threat });
        }
        if self.hurt(threat, 1) && card.traits.has(Trait::KnocksOutItsKiller) {
            self.knock_out(member, Some(threat));
        }
        Ok(())
    }

    fn repair(&mut self, member: MemberId, station: Station, threat: ThreatId, heroic: bool) {
        let (card, fault) = (self.card(threat), self.threat(threat));
        fault.repairs += 1;
        let together = fault.repairs;
        let completes_the_set = fault.repaired_in.insert(station) && fault.repaired_in == fault.stations;
        if card.traits.has(Trait::NeedsThreeAtOnce) && together != 3 {
            return self.tell(Report::Did(member, Deed::Helped { threat, together }));
        }
        let damage = (1 + u8::from(heroic)).saturating_add(if completes_the_set { card.teamwork } else { 0 });
        self.tell(Report::Did(member, Deed::Repaired { threat, damage }));
        if self.hurt(threat, damage) && card.traits.has(Trait::VentsSideways) {
            let beside = [Way::Red, Way::Blue].map(|way| station.towards(way));
            for victim in self.state.members() {
                if self.member(victim).station.is_some_and(|at| beside.contains(&Some(at))) {
                    self.knock_out(victim, Some(threat));
                }
            }
        }
    }

    /// Delays the member's next action.
    pub(super) fn delay(&mut self, member: MemberId, why: Delay) {
        self.delay_slot(member, self.turn() + 1, why);
    }

    fn delay_slot(&mut self, member: MemberId, slot: Turn, why: Delay) {
        if slot <= self.mission.mode.slots() && !self.member(member).knocked_out {
            let slide = self.member(member).board.delay(slot);
            self.tell(Report::Delayed { member, slot, slide, why });
        }
    }

    /// S-40.
    pub(super) fn knock_out(&mut self, member: MemberId, by: Option<ThreatId>) {
        let victim = self.member(member);
        if victim.squad == Squad::Active {
            victim.squad = Squad::Disabled;
        }
        if !std::mem::replace(&mut victim.knocked_out, true) {
            self.tell(Report::KnockedOut { member, by });
        }
    }
}
