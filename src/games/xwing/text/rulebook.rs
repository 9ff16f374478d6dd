//! The reference's chapters, and the rule behind each line of the log.

use rangeband_xwing::{Action, Event, Forced, MoveKind, NoAction, NoAttack, Phase, Victory, View};

use crate::rulebook::Contents;

pub const RULES: &[Contents] = &[
    Contents("table", &[("X-", 1..=6)]),
    Contents("moving", &[("X-", 7..=16)]),
    Contents("bumps", &[("X-", 17..=26)]),
    Contents("range", &[("X-", 27..=34)]),
    Contents("round", &[("X-", 35..=40)]),
    Contents("attacks", &[("X-", 41..=48)]),
    Contents("actions", &[("X-", 49..=52)]),
    Contents("damage", &[("X-", 53..=55)]),
    Contents("dogfight", &[("X-", 56..=59)]),
    Contents("squads", &[("X-", 60..=68)]),
    Contents("mission-setup", &[("X-M", 1..=8)]),
    Contents("mission-play", &[("X-M", 9..=23)]),
    Contents("mission-rulings", &[("X-M", 24..=40)]),
];

pub fn rule_behind(before: &View, event: &Event) -> &'static str {
    let is_setting_up = before.phase == Phase::Setup;
    match event {
        Event::InitiativeOffered { .. } | Event::InitiativeGiven { .. } => "X-39",
        Event::EdgeChosen { .. } => "X-56",
        Event::AsteroidPlaced { .. } => "X-57",
        Event::EscortGiven { .. } if is_setting_up => "X-M2",
        Event::EscortGiven { .. } | Event::EscortRetired => "X-M19",
        Event::SmugglerGiven { .. } if is_setting_up => "X-M8",
        Event::SmugglerGiven { .. } => "X-M21",
        Event::Moved { flight, .. } if flight.bumped => "X-18",
        Event::Moved { how, .. } => match how {
            MoveKind::Manoeuvre { forced: Some(Forced::Stress), .. } => "X-50",
            MoveKind::Manoeuvre { forced: Some(Forced::Ion), .. } => "X-51",
            MoveKind::Manoeuvre { .. } => "X-37",
            MoveKind::BarrelRoll(_) => "X-14",
            MoveKind::Boost(_) => "X-15",
        },
        Event::NoAction { why: NoAction::Bumped, .. } => "X-18",
        Event::NoAction { why: NoAction::Stressed, .. } => "X-50",
        Event::AsteroidHit { .. }
        | Event::NoAction { why: NoAction::Asteroid, .. }
        | Event::NoAttack { why: NoAttack::OnAsteroid, .. } => "X-23",
        Event::Acted { action: Action::Steal(_), .. } | Event::StealRolled { .. } => "X-M11",
        Event::Acted { .. } => "X-49",
        Event::BombDropped { .. } | Event::BombExploded { .. } => "X-52",
        Event::AttackDeclared { .. } | Event::NoAttack { why: NoAttack::NoTarget, .. } => "X-41",
        Event::ShieldLost { .. } | Event::DamageDealt { .. } => "X-47",
        Event::Destroyed { fled: true, .. } => "X-26",
        Event::Destroyed { .. } | Event::Doomed { .. } => "X-48",
        Event::ContainerMoved { advance, .. } => ["X-M16", "X-M17", "X-M18"][advance.escorts.len().min(2)],
        Event::Won { .. } | Event::Drawn { .. } if before.dogfight.is_some() => "X-59",
        Event::Won { how: Victory::Stolen, .. } => "X-M23",
        Event::Won { how: Victory::WipeOut, .. } => "X-M26",
        Event::Won { .. } | Event::ContainerEscaped { .. } => "X-M25",
        _ => "",
    }
}
