//! The reference's chapters, and the rule behind each line of the log.

use rangeband_xwing::{Action, Event, Forced, Limit, MoveKind, NoAction, NoAttack, Phase, SetupStep, Token, View};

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
    Contents("squads", &[("X-", 60..=68), ("X-L", 1..=7)]),
    Contents("mission-setup", &[("X-M", 1..=8)]),
    Contents("mission-play", &[("X-M", 9..=23)]),
    Contents("mission-rulings", &[("X-M", 24..=40)]),
    Contents("missions", &[("X-N", 1..=11)]),
    Contents("political-escort", &[("X-N", 12..=20)]),
    Contents("asteroid-run", &[("X-N", 21..=26)]),
    Contents("dark-whispers", &[("X-N", 27..=34)]),
    Contents("cards-in-play", &[("X-L", 8..=14)]),
    Contents("later-moves", &[("X-L", 15..=20), ("X-L", 24..=26)]),
    Contents("later-tokens", &[("X-L", 27..=32)]),
    Contents("arcs", &[("X-L", 33..=38)]),
    Contents("bombs", &[("X-L", 21..=23), ("X-L", 39..=42)]),
    Contents("docking", &[("X-L", 43..=45)]),
    Contents("attack-timing", &[("X-L", 46..=50)]),
    Contents("tournament", &[("X-L", 51..=54)]),
];

/// The first that the mission's zone for them cites.
fn rule_of_asteroids(view: &View) -> Option<&'static str> {
    let zones = view
        .mission
        .setup
        .iter()
        .filter_map(|step| if let SetupStep::Asteroids { zone, .. } = step { Some(zone) } else { None });
    zones.flatten().find_map(|limit| match limit {
        Limit::Within { rule, .. }
        | Limit::Beyond { rule, .. }
        | Limit::Apart { rule, .. }
        | Limit::Near { rule, .. } => Some(rule.0).filter(|it| !it.is_empty()),
        Limit::Centred => None,
    })
}

pub fn rule_behind(before: &View, event: &Event) -> &'static str {
    let of_rule =
        |card, usual| before.special_rule(card).map(|it| it.rule.0).filter(|it| !it.is_empty()).unwrap_or(usual);
    match *event {
        Event::InitiativeOffered { .. } | Event::InitiativeGiven { .. } => "X-39",
        Event::EdgeChosen { .. } => "X-56",
        Event::AsteroidPlaced { .. } => rule_of_asteroids(before).unwrap_or(""),
        Event::RolePassed { marker, .. } | Event::Marked { marker, .. } => {
            before.mission.markers.get(marker.index()).map_or("", |it| it.rule.0)
        }
        Event::ShipDeployed { .. } if before.phase != Phase::Setup => "X-N8",
        Event::Escaped { .. } => "X-N7",
        Event::DialTreated { .. } => "X-L17",
        Event::Acted { action: Action::Slam(_), .. } => "X-L26",
        Event::ShipSummoned { .. } => "X-L43",
        Event::TimeCalled => "X-L52",
        Event::SalvoRolled { .. } => "X-L54",
        Event::Docked { .. } => "X-L44",
        Event::Undocked { .. } => "X-L45",
        Event::ArcRotated { .. } => "X-L34",
        Event::ConditionAssigned { .. } | Event::ConditionRemoved { .. } | Event::DamageHeld { .. } => "X-L13",
        Event::UpgradeRestored { .. } => "X-L10",
        Event::UpgradeFlipped { .. } => "X-L11",
        Event::CardTokens { .. } => "X-L12",
        Event::Moved { flight, .. } if flight.bumped => "X-18",
        Event::Moved { how, .. } => match how {
            MoveKind::Manoeuvre { forced: Some(Forced::Stress), .. } => "X-50",
            MoveKind::Manoeuvre { forced: Some(Forced::Ion), .. } => "X-51",
            MoveKind::Manoeuvre { .. } => "X-37",
            MoveKind::BarrelRoll(_) => "X-14",
            MoveKind::Boost(_) => "X-15",
            MoveKind::Decloak(_) => "X-L25",
            MoveKind::Pushed(_) => "X-L28",
            MoveKind::TurnAbout => "X-L19",
        },
        Event::NoAction { why: NoAction::Bumped, .. } => "X-18",
        Event::NoAction { why: NoAction::Stressed, .. } => "X-50",
        Event::Rolled { why: rangeband_xwing::RollCause::Debris, .. }
        | Event::Tokens { why: rangeband_xwing::TokenCause::Debris, .. } => "X-24",
        Event::AsteroidHit { asteroid, .. } if !before.is_rock(asteroid) => "X-24",
        Event::CargoDropped { .. } => "X-L42",
        Event::BombDropped { how: rangeband_xwing::Delivered::Launched, .. } => "X-L41",
        Event::AsteroidHit { .. }
        | Event::NoAction { why: NoAction::Asteroid, .. }
        | Event::NoAttack { why: NoAttack::OnAsteroid, .. } => "X-23",
        Event::ContestRolled { ref roll } => of_rule(roll.card.card, ""),
        Event::CardUsed { card, .. } => of_rule(card.card, ""),
        Event::Acted { action: Action::Card { card, .. } | Action::Object { card, .. }, .. } => of_rule(card, "X-49"),
        Event::Acted { action: Action::Jam(_), .. } | Event::Tokens { token: Token::Jam, .. } => "X-L29",
        Event::Acted { action: Action::Coordinate(_) | Action::Reload, .. } => "X-L31",
        Event::Tokens { token: Token::WeaponsDisabled, .. } => "X-L27",
        Event::Tokens { token: Token::Tractor, .. } => "X-L28",
        Event::Tokens { token: Token::ReinforceFore | Token::ReinforceAft, .. } => "X-L30",
        Event::Acted { .. } => "X-49",
        Event::BombDropped { .. } | Event::BombExploded { .. } => "X-52",
        Event::AttackDeclared { .. } | Event::NoAttack { why: NoAttack::NoTarget, .. } => "X-41",
        Event::ShieldLost { .. } | Event::DamageDealt { .. } => "X-47",
        Event::Destroyed { fled: true, .. } => "X-26",
        Event::Destroyed { .. } | Event::Doomed { .. } => "X-48",
        Event::ObjectMoved { object, .. } | Event::ObjectEscaped { object }
            if object.index() < before.objects.len() =>
        {
            before.kind_of(object).drifts.as_ref().map_or("", |drift| drift.rule.0)
        }
        Event::Won { how, .. } | Event::Drawn { how } => before.rule_of(how),
        _ => "",
    }
}
