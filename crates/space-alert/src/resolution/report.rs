//! What the resolution tells a listener.

use serde::{Deserialize, Serialize};

use super::Loss;
use crate::{Action, Aura, Mark, MemberId, Set, Slide, Station, Store, ThreatId, Tile, Turn, Zone};

pub trait Listener {
    /// If not, work that only leads to a report is skipped.
    const LISTENS: bool = true;

    fn hear(&mut self, report: Report);

    /// Only a mission that is played in one go tells this, since each step of any other gives its own moment.
    fn begin_turn(&mut self, _: Turn) {}
}

/// Nobody listens, and the reports are compiled away.
impl Listener for () {
    const LISTENS: bool = false;

    #[inline(always)]
    fn hear(&mut self, _: Report) {}
}

impl<L: Listener> Listener for &mut L {
    const LISTENS: bool = L::LISTENS;

    fn hear(&mut self, report: Report) {
        L::hear(self, report);
    }

    fn begin_turn(&mut self, turn: Turn) {
        L::begin_turn(self, turn);
    }
}

impl Listener for Vec<Report> {
    fn hear(&mut self, report: Report) {
        self.push(report);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    Appeared(ThreatId),

    Did(MemberId, ActionResult),
    Idled(MemberId, Action, Idle),
    Delayed {
        member: MemberId,
        slot: Turn,
        slide: Slide,
        why: Delay,
    },
    KnockedOut {
        member: MemberId,
        by: Option<ThreatId>,
    },
    SquadDisabled {
        member: MemberId,
        by: ThreatId,
    },

    Aimed {
        weapon: Weapon,
        threat: ThreatId,
        strength: u8,
    },
    Missed(Weapon),
    /// All the weapons' strength on one threat, less its shield.
    Hit {
        threat: ThreatId,
        strength: u8,
        shield: i8,
        damage: u8,
    },
    CryoshieldBroke(ThreatId),
    /// Damage that no shield stops: a blast, or its own doing.
    Suffered {
        threat: ThreatId,
        damage: u8,
        by: ThreatId,
    },
    Destroyed(ThreatId),

    Advanced {
        threat: ThreatId,
        from: u8,
        to: u8,
    },
    Reached(ThreatId, Mark),
    Threatened(ThreatId, ThreatActionResult),
    /// `absorbed` is `None` for damage that bypasses the shield. `damage` is after any doubling.
    Struck {
        threat: ThreatId,
        zone: Zone,
        strength: u8,
        absorbed: Option<u8>,
        damage: u8,
    },
    Drew(Zone, Tile),
    Survived(ThreatId),

    Checked {
        passed: bool,
    },
    Jumped,
    Lost(Loss),
}

/// What a crew member's action did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ActionResult {
    Moved(Station),
    Fired(Station),
    Filled {
        store: Store,
        zone: Zone,
        cubes: u8,
    },
    Refuelled {
        cubes: u8,
    },
    LaunchedRocket,
    Maintained,
    TookSquad {
        active: bool,
    },
    RepairedSquad,
    Looked {
        together: u8,
    },
    TookOff,
    StayedOut,
    Landed,
    Fought(ThreatId),
    Repaired {
        threat: ThreatId,
        damage: u8,
    },
    /// One of the three that a nuclear device needs.
    Helped {
        threat: ThreatId,
        together: u8,
    },
}

/// Why an action did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Idle {
    Hull,
    AlreadyThere,
    AlreadyFired,
    NoEnergy(Zone),
    Full(Store, Zone),
    NoFuel,
    NoRockets,
    AlreadyLaunched,
    ComputerNotDue,
    AlreadyMaintained,
    SquadGone,
    AlreadyLeading,
    NoActiveSquad,
    InterceptorsOut,
    NoIntruder,
    Ruined,
    NotInThisMode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Delay {
    LiftTaken(Zone),
    LiftDamaged(Zone),
    Computer,
    Slime,
    Tripped,
    /// The card cannot be played in space.
    InSpace,
    Threat(ThreatId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Weapon {
    /// A laser or the pulse cannon, by its station.
    Cannon(Station),
    Rocket,
    Interceptors,
}

/// What a threat did, other than strike the ship or its crew.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ThreatActionResult {
    Healed(u8),
    Speed(u8),
    Shield(i8),
    Woke,
    Started(Aura),
    Urged,
    Drained { store: Store, zone: Zone, cubes: u8 },
    ChargedShield { zone: Zone, cubes: u8 },
    Went(Station),
    Spread(Set<Station>),
    DestroyedRocket,
    DestroyedFuel,
    DisabledStoredSquad,
    Debris,
    Retaliated,
}
