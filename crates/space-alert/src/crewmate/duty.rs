//! How well a plan carries out an order, and what a crewmate answers when it cannot.

use rangeband_core::Seat;

use crate::resolution::resolve_past_loss;
use crate::view::mildest_first;
use crate::{
    ActionResult, Answer, Board, Element, Fate, Listener, MemberId, Mission, Order, Phase, Planning, Report, Station,
    Store, Turn, Weapon, Zone,
};

// All in points.
/// Half of this is more than any job is worth, so an order comes before the score.
const OBEYING: f32 = 30.0;
/// For doing it in this phase and not in a later one, or for being ready to do it again in the next.
const SOONER: f32 = 4.0;
/// For each blow that harms the threat, and for its end.
const HARM: (f32, f32) = (0.6, 6.0);
/// For each turn beside the leader or just behind, and more for each beside.
const FOLLOWING: (f32, f32) = (3.0, 1.0);

/// One bit for each turn.
type Turns = u16;

fn turns_of(phase: Phase) -> Turns {
    phase.turns().fold(0, |turns, turn| turns | 1 << turn)
}

/// An order, as it stands in one phase.
#[derive(Clone, Copy, Debug)]
pub(super) struct Duty {
    pub member: MemberId,
    pub order: Order,
    pub given: Phase,
    pub phase: Phase,
}

/// What comes of an order, if the mildest tiles are drawn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Conduct {
    duty: Duty,
    turn: Turn,
    /// The turns in which the member does as told.
    obeyed: Turns,
    /// Those in which a blow does harm, or the member stands beside the leader.
    telling: Turns,
    failed_checks: Turns,
    /// The member's weapon in this turn, and the turns in which they launched rockets.
    weapon: Option<Weapon>,
    rockets: Turns,
    /// Where the member is, where the leader is, and where the leader was a turn ago.
    places: [Station; 3],
    /// Why it might not be done, other than for want of a card.
    obstacle: Answer,
}

impl Duty {
    pub fn of(planning: &Planning, seat: Seat) -> Option<Self> {
        let ((order, given), member) = (planning.talk.order_and_phase(seat)?, MemberId(seat.0));
        Some(Self { member, order, given, phase: planning.open_phase(member) })
    }

    pub fn conduct(self, mission: &Mission, boards: &[Board]) -> Conduct {
        let leader = if let Order::Follow(leader) = self.order { leader.index() } else { 0 };
        let mut conduct = Conduct {
            duty: self,
            turn: 0,
            obeyed: 0,
            telling: 0,
            failed_checks: 0,
            weapon: None,
            rockets: 0,
            places: [self.member.index(), leader, leader].map(|member| mission.setup.station(member)),
            obstacle: Answer::TooLate,
        };
        let obstacle = resolve_past_loss(mission, boards, &mut mildest_first(), &mut conduct, |state, _| {
            let ship = &state.ship;
            match self.order {
                Order::Threat(threat) if state.threats.get(threat.index())?.fate == Fate::Destroyed => {
                    Some(Answer::Needless)
                }
                Order::Reactor(zone) if ship.reactor[zone] >= ship.capacity(Store::Reactor, zone) => {
                    Some(Answer::Needless)
                }
                Order::Reactor(Zone::White) => (ship.fuel == 0).then_some(Answer::NoEnergy),
                Order::Reactor(_) => (ship.reactor.white == 0).then_some(Answer::NoEnergy),
                _ => None,
            }
        });
        let is_covered = self.order == Order::Computer && !conduct.fails_check();
        conduct.obstacle = obstacle.or(is_covered.then_some(Answer::Needless)).unwrap_or(Answer::TooLate);
        conduct
    }
}

impl Conduct {
    fn obeys_in(&self, phase: Phase) -> bool {
        let turns =
            if matches!(self.duty.order, Order::Follow(_)) { 1 << phase.turns().end() } else { turns_of(phase) };
        self.obeyed & turns != 0
    }

    pub fn obeys_now(&self) -> bool {
        self.obeys_in(self.duty.phase)
    }

    pub fn fails_check(&self) -> bool {
        self.failed_checks & turns_of(self.duty.phase) != 0
    }

    fn obeyed_before(&self) -> bool {
        Phase::ALL.iter().any(|&phase| (self.duty.given..self.duty.phase).contains(&phase) && self.obeys_in(phase))
    }

    fn obeys_later(&self) -> Option<Phase> {
        Phase::ALL.iter().copied().find(|&phase| phase > self.duty.phase && self.obeys_in(phase))
    }

    pub fn worth(&self) -> f32 {
        let points = |holds: bool, points: f32| if holds { points } else { 0.0 };
        let (before, now, later) = (self.obeyed_before(), self.obeys_now(), self.obeys_later().is_some());
        let count = |turns: Turns| (turns & turns_of(self.duty.phase)).count_ones() as f32;
        match self.duty.order {
            Order::Computer => points(now, OBEYING) + points(later, SOONER),
            Order::Reactor(_) => points(before || now, OBEYING).max(points(later, OBEYING / 2.0)),
            Order::Threat(_) => {
                let harm =
                    HARM.0 * self.telling.count_ones() as f32 + points(self.obstacle == Answer::Needless, HARM.1);
                points(before || now || later, OBEYING) + points(now, SOONER) + harm
            }
            Order::Follow(_) => {
                points(now, OBEYING) + FOLLOWING.0 * count(self.obeyed) + FOLLOWING.1 * count(self.telling)
            }
        }
    }

    /// The answer, if the plan leaves nothing to excuse.
    pub fn assent(&self) -> Option<Answer> {
        match self.duty.order {
            _ if self.obeys_now() => Some(Answer::Obeys),
            Order::Reactor(_) if self.obeyed_before() => Some(Answer::Done),
            Order::Threat(_) if self.obeyed_before() && self.obstacle == Answer::Needless => Some(Answer::Done),
            _ => None,
        }
    }

    /// The answer when no card would help.
    pub fn excuse(&self) -> Answer {
        let can_wait = matches!(self.duty.order, Order::Threat(_) | Order::Reactor(_));
        self.obeys_later().filter(|_| can_wait).map_or(self.obstacle, Answer::Later)
    }

    fn see(&mut self, result: ActionResult) {
        let now = 1 << self.turn;
        match (self.duty.order, result) {
            (_, ActionResult::Moved(to)) => self.places[0] = to,
            (_, ActionResult::Fired(station)) => self.weapon = Some(Weapon::Cannon(station)),
            (_, ActionResult::TookOff | ActionResult::StayedOut) => self.weapon = Some(Weapon::Interceptors),
            (_, ActionResult::LaunchedRocket) => self.rockets |= now,
            (Order::Computer, ActionResult::Maintained)
            | (Order::Reactor(Zone::White), ActionResult::Refuelled { cubes: 1.. }) => self.obeyed |= now,
            (Order::Reactor(wanted), ActionResult::Filled { store: Store::Reactor, zone, .. }) if zone == wanted => {
                self.obeyed |= now;
            }
            (
                Order::Threat(wanted),
                ActionResult::Fought(threat)
                | ActionResult::Repaired { threat, .. }
                | ActionResult::Helped { threat, .. },
            ) if threat == wanted => (self.obeyed, self.telling) = (self.obeyed | now, self.telling | now),
            _ => {}
        }
    }
}

impl Listener for Conduct {
    fn begin_turn(&mut self, turn: Turn) {
        if let Order::Follow(_) = self.duty.order {
            let [here, leader, behind] = self.places;
            self.obeyed |= Turns::from(here == leader || here == behind) << self.turn;
            self.telling |= Turns::from(here == leader) << self.turn;
            self.places[2] = leader;
        }
        (self.turn, self.weapon) = (turn, None);
    }

    fn hear(&mut self, report: Report) {
        let now: Turns = 1 << self.turn;
        match (self.duty.order, report) {
            (_, Report::Did(member, result)) if member == self.duty.member => self.see(result),
            (_, Report::Checked { passed: false }) => self.failed_checks |= now,
            (Order::Follow(leader), Report::Did(member, ActionResult::Moved(to))) if member.0 == leader.0 => {
                self.places[1] = to;
            }
            (Order::Threat(wanted), Report::Aimed { weapon, threat, .. }) if threat == wanted => match weapon {
                // A rocket strikes in the turn after its launch.
                Weapon::Rocket => self.obeyed |= self.rockets & now >> 1,
                _ if self.weapon == Some(weapon) => self.obeyed |= now,
                _ => {}
            },
            (Order::Threat(wanted), Report::Hit { threat, damage: 1.., .. }) if threat == wanted => {
                self.telling |= self.obeyed & (now | self.rockets & now >> 1);
            }
            _ => {}
        }
    }
}
