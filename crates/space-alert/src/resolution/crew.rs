//! Crew actions (S-26 to S-40, S-50, S-51).

use super::{ActionResult, Delay, Idle, Listener, Report, Resolver, Squad, Tiles};
use crate::{Action, Element, MemberId, Mode, Set, Station, System, ThreatId, Tile, Trait, Turn, Way};

pub(super) type Attempt = Result<(), Idle>;

impl<T: Tiles, L: Listener> Resolver<'_, T, L> {
    #[inline(always)]
    pub(super) fn act(&mut self, member: MemberId) {
        let (turn, me, mode) = (self.turn(), &self.state.crew[member.index()], self.mission.mode);
        let action = me.board.get(turn);
        match me.station {
            Some(station) if !me.knocked_out && mode == Mode::Mission && !me.board.has_trips() => {
                self.perform(member, station, action);
            }
            _ if me.knocked_out => {}
            _ => self.act_with_care(member, action.filter(|_| turn <= mode.slots())),
        }
    }

    /// In space, in a training mode, or with a trip on the board.
    #[inline(never)]
    fn act_with_care(&mut self, member: MemberId, action: Option<Action>) {
        let turn = self.turn();
        match (self.member(member).station, action) {
            (Some(_), None) => return,
            (Some(_), Some(action)) if !self.mission.mode.allows(action) => {
                self.tell(Report::Idled(member, action, Idle::NotInThisMode));
            }
            (Some(station), _) => self.perform(member, station, action),
            (None, Some(action @ (Action::Bots | Action::HeroicBots))) => {
                self.tell(Report::Did(member, ActionResult::StayedOut));
                self.intercept(member, action.is_heroic());
            }
            (None, _) => {
                if action.is_some() {
                    self.delay_slot(member, turn, Delay::InSpace);
                }
                self.tell(Report::Did(member, ActionResult::Landed));
                self.enter(member, Station::UpperRed, true);
            }
        }
        if self.member(member).board.trips(turn) {
            self.delay(member, Delay::Tripped);
        }
    }

    #[inline(always)]
    fn perform(&mut self, member: MemberId, station: Station, action: Option<Action>) {
        let attempt = match action {
            None => return,
            Some(Action::Red) => self.go(member, station, station.beyond(Way::Red), Idle::Hull),
            Some(Action::Blue) => self.go(member, station, station.beyond(Way::Blue), Idle::Hull),
            Some(Action::Lift) => self.ride(member, station),
            Some(Action::A) => self.press(member, station, System::A, false),
            Some(Action::B) => self.press(member, station, System::B, false),
            Some(Action::C) => self.press(member, station, System::C, false),
            Some(Action::HeroicA) => self.press(member, station, System::A, true),
            Some(Action::HeroicB) => self.press(member, station, System::B, true),
            Some(Action::Bots) => self.fight(member, station, false),
            Some(Action::HeroicBots) => self.fight(member, station, true),
            Some(Action::To(to)) => self.go(member, station, to, Idle::AlreadyThere),
        };
        if let (Err(why), Some(action)) = (attempt, action) {
            self.tell(Report::Idled(member, action, why));
        }
    }

    #[inline(always)]
    fn go(&mut self, member: MemberId, from: Station, to: Station, if_stuck: Idle) -> Attempt {
        if to != from {
            self.tell(Report::Did(member, ActionResult::Moved(to)));
        }
        self.enter(member, to, to != from);
        if to == from { Err(if_stuck) } else { Ok(()) }
    }

    #[inline(always)]
    fn ride(&mut self, member: MemberId, from: Station) -> Attempt {
        let (to, zone) = (from.beyond(Way::Lift), from.zone());
        self.tell(Report::Did(member, ActionResult::Moved(to)));
        if self.mission.mode != Mode::TestRun {
            let (taken, damaged) =
                (!self.state.used.lifts.insert(zone), self.state.ship.is_damaged(zone, Tile::Gravolift));
            if taken | damaged {
                self.delay(member, if damaged { Delay::LiftDamaged(zone) } else { Delay::LiftTaken(zone) });
            }
        }
        self.enter(member, to, true);
        Ok(())
    }

    #[inline(always)]
    fn enter(&mut self, member: MemberId, station: Station, moved: bool) {
        self.member(member).station = Some(station);
        let (slimed, deadly) = (self.slimed(), self.state.ship.deadly);
        if slimed.or(deadly).has(station) && moved {
            if slimed.has(station) {
                self.delay(member, Delay::Slime);
            }
            if deadly.has(station) {
                self.knock_out(member, None);
            }
        }
    }

    #[inline(always)]
    pub(super) fn slimed(&self) -> Set<Station> {
        let slimes = self.state.inside.and(self.mission.roster.with(Trait::Slime)).iter();
        slimes.map(|threat| self.state.threats[threat.index()].stations).fold(self.state.ship.slimed, Set::or)
    }

    pub(super) fn take_off(&mut self, member: MemberId) -> Attempt {
        if self.member(member).squad != Squad::Active {
            return Err(Idle::NoActiveSquad);
        }
        if self.state.crew.iter().any(|other| other.station.is_none()) {
            return Err(Idle::InterceptorsOut);
        }
        self.member(member).station = None;
        self.tell(Report::Did(member, ActionResult::TookOff));
        self.intercept(member, false);
        Ok(())
    }

    /// The interceptors attack in the damage step, unless the hull needs mending (S-T17).
    fn intercept(&mut self, pilot: MemberId, heroic: bool) {
        self.agenda.add(self.turn() + 1, pilot);
        match self.state.inside.and(self.mission.roster.breaches).first() {
            Some(threat) => {
                self.tell(Report::Did(pilot, ActionResult::Repaired { threat, damage: 1 }));
                self.hurt(threat, 1);
            }
            None => self.state.used.interceptors = Some((pilot, heroic)),
        }
    }

    #[inline(always)]
    pub(super) fn first_inside(&self, among: Set<ThreatId>, station: Station) -> Option<ThreatId> {
        self.state.inside.and(among).iter().find(|threat| self.state.threats[threat.index()].stations.has(station))
    }

    fn fight(&mut self, member: MemberId, station: Station, heroic: bool) -> Attempt {
        if self.member(member).squad != Squad::Active {
            return Err(Idle::NoActiveSquad);
        }
        let threat = self.first_inside(self.mission.roster.intruders, station).ok_or(Idle::NoIntruder)?;
        self.tell(Report::Did(member, ActionResult::Fought(threat)));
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

    #[inline(never)]
    pub(super) fn repair(&mut self, member: MemberId, station: Station, threat: ThreatId, heroic: bool) {
        let (card, fault) = (self.card(threat), self.threat(threat));
        fault.repairs += 1;
        let together = fault.repairs;
        let completes_the_set = fault.repaired_in.insert(station) && fault.repaired_in == fault.stations;
        if card.traits.has(Trait::NeedsThreeAtOnce) && together != 3 {
            return self.tell(Report::Did(member, ActionResult::Helped { threat, together }));
        }
        let damage = (1 + u8::from(heroic)).saturating_add(if completes_the_set { card.teamwork } else { 0 });
        self.tell(Report::Did(member, ActionResult::Repaired { threat, damage }));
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

    #[inline(never)]
    fn delay_slot(&mut self, member: MemberId, slot: Turn, why: Delay) {
        if slot <= self.mission.mode.slots() && !self.member(member).knocked_out {
            let slide = self.member(member).board.delay(slot);
            self.agenda.add(slot + slide.cards.max(1), member);
            self.tell(Report::Delayed { member, slot, slide, why });
        }
    }

    /// The member acts no more in this mission, and any squad that they lead is disabled (S-40).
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
