//! The coach's hints: what to do, and why.

use rangeband_core::Seat;
use rangeband_text::{decimals, percent, tr, values};
use rangeband_xwing::{
    Benefit, Bump, Card, Choice, Command, Decision, Motive, ObjectId, Phase, Piece, Purpose, Reason, Risks, Ship,
    ShipId, Side, View, Weapon,
};

use super::names::side_key;
use super::*;

/// The most characters that a hint should have.
pub(super) const WHAT_LENGTH: usize = 45;
pub(super) const WHY_LENGTH: usize = 110;
/// For the sentences on a dial's bump, obstacle and return fire, which come on top of that.
pub(super) const RISKS_LENGTH: usize = 150;
/// Words are cut only at so many times those lengths, or a long name in French would hide which way a ship turns.
const SLACK: usize = 2;
/// A smaller chance, or a smaller change in damage, is not mentioned.
const SLIM: f64 = 0.01;

/// What to do and why, for each part of a plan: one for each ship, if it sets dials.
pub fn advice(view: &View, seat: Seat, plan: &[Command], motive: &Motive) -> Vec<(String, String)> {
    let (Some(side), Some(decision)) = (Side::of(seat), &motive.decision) else { return Vec::new() };
    if plan == [Command::LockDials] {
        return vec![(option_label(view, decision, &Command::LockDials), tr!("xwing-why-dials-set"))];
    }
    let parts = plan.iter().filter(|command| **command != Command::LockDials).zip(&motive.reasons);
    let words = parts.map(|(command, reason)| (what(view, side, decision, command), why(view, decision, reason)));
    let mut lines =
        Vec::from_iter(words.map(|(what, why)| (clipped(what, SLACK * WHAT_LENGTH), clipped(why, SLACK * WHY_LENGTH))));
    for (((_, why), reason), risks) in lines.iter_mut().zip(&motive.reasons).zip(&motive.risks) {
        *why = clipped(with_risks(view, why, reason, risks), SLACK * WHY_LENGTH + RISKS_LENGTH);
    }
    lines
}

/// A bump comes first, since it decides where the ship ends.
fn with_risks(view: &View, why: &str, reason: &Reason, risks: &Risks) -> String {
    let bump = risks.bump.map(|bump| match bump {
        Bump::Sure(ship) => at_ship(view, "xwing-why-bumps", ship),
        Bump::Likely(ship) => at_ship(view, "xwing-why-may-bump", ship),
    });
    let obstacle = risks.hits_obstacle.then(|| tr!("xwing-why-obstacle"));
    let purpose = if let Reason::Dial { purpose, .. } = *reason { Some(purpose) } else { None };
    let fire = match (Vec::from_iter(risks.attackers.iter()).as_slice(), purpose) {
        ([], Some(Purpose::Aims { .. })) => Some(tr!("xwing-why-no-return-fire")),
        ([], _) | (_, Some(Purpose::Dodges)) => None,
        (&[ship], Some(Purpose::Aims { target, .. })) if ship == target => Some(tr!("xwing-why-return-fire")),
        (&[ship], _) => Some(at_ship(view, "xwing-why-fire-from", ship)),
        (ships, _) => Some(tr!("xwing-why-fire-from-many", count = ships.len())),
    };
    Vec::from_iter([bump, obstacle, Some(why.to_owned()), fire].into_iter().flatten()).join(" ")
}

fn fits(words: &str, length: usize) -> bool {
    words.chars().count() <= length
}

/// A player's own cards can have names of any length.
fn clipped(words: String, length: usize) -> String {
    if fits(&words, length) { words } else { words.chars().take(length - 1).chain(['…']).collect() }
}

fn what(view: &View, side: Side, decision: &Decision, command: &Command) -> String {
    let label = option_label(view, decision, command);
    match (command, decision) {
        (&Command::SetDial { ship, manoeuvre }, _) => {
            tr!("xwing-hint-dial", ship = ship_name(view, ship), manoeuvre = manoeuvre_name(manoeuvre))
        }
        (Command::Deploy(setup), _) if setup.ships().count() == 0 => tr!("xwing-hint-pieces"),
        (Command::Deploy(setup), _) if view.mission.deploys_by_skill() || view.phase != Phase::Setup => {
            tr!("xwing-hint-ships", count = setup.pieces.len())
        }
        (Command::Deploy(_), _) => tr!("xwing-hint-deploy", side = side_key(view.factions, side)),
        (Command::PlaceAsteroid { .. }, _) => tr!("xwing-hint-asteroid"),
        (Command::Modify { dice, .. }, _) if !dice.is_empty() => {
            tr!("xwing-hint-reroll", source = label, dice = dice.len())
        }
        _ if fits(&label, WHAT_LENGTH) => label,
        (&Command::Choose(Choice::Card(card)), _) => {
            tr!("xwing-hint-first", card = card_name(view, card), number = ship_number(card.ship))
        }
        (&Command::Attack { weapon: weapon @ Weapon::Secondary(_), target }, &Decision::Attack { ship, .. }) => {
            tr!("xwing-hint-fire", weapon = weapon_name(view, ship, weapon), number = ship_number(target))
        }
        (
            &Command::Act(rangeband_xwing::Action::Card { card, target: Some(target) }),
            &(Decision::Act { ship, .. } | Decision::Attack { ship, .. }),
        ) => tr!("xwing-hint-fire", weapon = card_name(view, view[ship].card_ref(card)), number = ship_number(target)),
        _ => label,
    }
}

fn at_object(view: &View, id: &str, object: ObjectId) -> String {
    about_object(view, id, object, values!(piece = piece_name(view, Piece::Object(object))))
}

fn at_ship(view: &View, id: &str, ship: ShipId) -> String {
    tr!(id, ship = ship_name(view, ship))
}

fn purpose(view: &View, purpose: Purpose) -> String {
    match purpose {
        Purpose::Flees => tr!("xwing-why-flees"),
        Purpose::TooStressed => tr!("xwing-why-too-stressed"),
        Purpose::Escapes => tr!("xwing-why-escapes"),
        Purpose::NearsExit { open } => tr!(if open { "xwing-why-nears-exit" } else { "xwing-why-nears-shut-exit" }),
        Purpose::Reaches(object) => at_object(view, "xwing-why-reaches", object),
        Purpose::Chases(object) => at_object(view, "xwing-why-chases", object),
        Purpose::Shadows(object) => at_object(view, "xwing-why-shadows", object),
        Purpose::Speeds(object, count) => {
            tr!("xwing-why-speeds", piece = piece_name(view, Piece::Object(object)), count = count)
        }
        Purpose::Guards(piece) => tr!("xwing-why-guards", piece = piece_name(view, piece)),
        Purpose::Blocks(ship) => at_ship(view, "xwing-why-blocks", ship),
        Purpose::Aims { target, range } => tr!("xwing-why-aims", ship = ship_name(view, target), range = range),
        Purpose::Covers(ship) => at_ship(view, "xwing-why-covers", ship),
        Purpose::Dodges => tr!("xwing-why-dodges"),
        Purpose::AvoidsBomb => tr!("xwing-why-avoids-bomb"),
        Purpose::Pursues(ship) => at_ship(view, "xwing-why-pursues", ship),
        Purpose::ComesRound(ship) => at_ship(view, "xwing-why-comes-round", ship),
        Purpose::DrawsOff(ship) => at_ship(view, "xwing-why-draws-off", ship),
        Purpose::StaysOnTable => tr!("xwing-why-stays"),
    }
}

fn hundredths(damage: f64) -> f64 {
    (damage * 100.0).round() / 100.0
}

fn benefit(benefit: Benefit) -> String {
    tr!(match benefit {
        Benefit::Token => "xwing-why-card-token",
        Benefit::Shield => "xwing-why-card-shield",
        Benefit::Action => "xwing-why-card-action",
        Benefit::Lock => "xwing-why-card-lock",
        Benefit::SecondShot => "xwing-why-card-second-shot",
        Benefit::EarlierShot => "xwing-why-card-earlier-shot",
        Benefit::BetterShot => "xwing-why-card-better-shot",
        Benefit::BetterDefence => "xwing-why-card-better-defence",
        Benefit::StressesEnemy => "xwing-why-card-stresses",
        Benefit::HarmsEnemy => "xwing-why-card-harms",
        Benefit::SparesFriend => "xwing-why-card-spares",
        Benefit::LessDamage => "xwing-why-card-less-damage",
        Benefit::LessStress => "xwing-why-card-less-stress",
        Benefit::Refits => "xwing-why-card-refits",
        Benefit::Foresight => "xwing-why-card-foresight",
        Benefit::Reinforces => "xwing-why-card-reinforces",
        Benefit::Position => "xwing-why-card-position",
    })
}

fn why(view: &View, decision: &Decision, reason: &Reason) -> String {
    let either = |first: bool, ids: [&str; 2]| tr!(ids[usize::from(!first)]);
    match *reason {
        Reason::Initiative { taken } => either(taken, ["xwing-why-initiative", "xwing-why-no-initiative"]),
        Reason::Asteroid { central } => either(central, ["xwing-why-asteroid-central", "xwing-why-asteroid-aside"]),
        Reason::Hinders(ship) => at_ship(view, "xwing-why-hinders", ship),
        Reason::Convoy { sped } => {
            let first = view.objects.iter().find(|it| view.kind_of(it.id).drifts.is_some());
            about_object(view, "xwing-why-convoy", first.map_or(ObjectId(0), |it| it.id), values!(count = sped))
        }
        Reason::Ambush { ship, reaches: Some(object) } => {
            tr!("xwing-why-ambush", ship = ship_name(view, ship), piece = piece_name(view, Piece::Object(object)))
        }
        Reason::Ambush { ship, reaches: None } => at_ship(view, "xwing-why-ambush-later", ship),
        Reason::Guard(piece) => tr!("xwing-why-guard", piece = piece_name(view, piece)),
        Reason::Hunt(piece) => tr!("xwing-why-hunt", piece = piece_name(view, piece)),
        Reason::Formation => tr!("xwing-why-formation"),
        Reason::Dial { purpose: it, sheds_stress: true } => tr!("xwing-why-sheds", purpose = purpose(view, it)),
        Reason::Dial { purpose: it, .. } | Reason::Shift(it) => purpose(view, it),
        Reason::Role { marker, bonus: bonus @ 1.., .. } => {
            about_marker(view, "xwing-why-bonus", marker, values!(count = bonus))
        }
        Reason::Role { reaches: Some(object), .. } => at_object(view, "xwing-why-role-reaches", object),
        Reason::Role { ship, .. } => tr!("xwing-why-role", count = view.ship(ship).map_or(0, Ship::life)),
        Reason::Helper(object) => at_object(view, "xwing-why-helper", object),
        Reason::MovesNext { clear } => either(clear, ["xwing-why-moves-clear", "xwing-why-moves-next"]),
        Reason::FiresNext => tr!("xwing-why-fires-next"),
        Reason::Object { object, chance } if chance >= 1.0 - f64::EPSILON => {
            at_object(view, "xwing-why-object-sure", object)
        }
        Reason::Object { object, chance } => {
            about_object(view, "xwing-why-object", object, values!(chance = percent(chance)))
        }
        Reason::Arc { target: Some(ship) } => at_ship(view, "xwing-why-arc", ship),
        Reason::Arc { target: None } => tr!("xwing-why-arc-ready"),
        Reason::Usual => tr!("xwing-why-usual"),
        Reason::Focus { target: Some(ship), threatened: true } => at_ship(view, "xwing-why-focus-both", ship),
        Reason::Focus { target: Some(ship), .. } => at_ship(view, "xwing-why-focus-attack", ship),
        Reason::Focus { threatened, .. } => either(threatened, ["xwing-why-focus-defence", "xwing-why-in-case"]),
        Reason::Evade { threatened } => either(threatened, ["xwing-why-evade", "xwing-why-in-case"]),
        Reason::Lock { has_shot } => either(has_shot, ["xwing-why-lock-now", "xwing-why-lock-later"]),
        Reason::Card(card, _) if matches!(card.card, Card::Damage(_)) => {
            tr!("xwing-why-repair", card = card_name(view, card))
        }
        Reason::Card(_, Some(it)) => benefit(it),
        Reason::Card(card, None) => {
            let text = Some(card_text(view, card)).filter(|text| !text.is_empty() && fits(text, WHY_LENGTH));
            text.unwrap_or_else(|| tr!("xwing-why-card", card = card_name(view, card)))
        }
        Reason::Bomb { enemies, friends } => tr!("xwing-why-bomb", enemies = enemies, friends = friends),
        Reason::KeepsBomb => tr!("xwing-why-keep-bomb"),
        Reason::Edge { open } => either(open, ["xwing-why-edge-open", "xwing-why-edge-cover"]),
        Reason::Damage { dealt } => either(dealt, ["xwing-why-damage-dealt", "xwing-why-damage-repaired"]),
        Reason::Attack { range, expected, kill } => {
            let id = if kill < SLIM { "xwing-why-attack" } else { "xwing-why-attack-kill" };
            tr!(id, range = range, damage = decimals(expected, 1), chance = percent(kill))
        }
        Reason::Dice { kept, used } if (kept - used).abs() < SLIM => tr!("xwing-why-dice-crit"),
        Reason::Dice { kept, used } => {
            let id = if used > kept { "xwing-why-dice-more" } else { "xwing-why-dice-less" };
            tr!(id, kept = hundredths(kept), used = hundredths(used))
        }
        Reason::KeepsTokens => tr!("xwing-why-keep-dice"),
        Reason::Discard { cheapest } => either(cheapest, ["xwing-why-discard-cheapest", "xwing-why-discard"]),
        Reason::Declines => tr!(match decision {
            Decision::Act { granted_by: Some(_), .. } => "xwing-why-no-free-action",
            Decision::Act { .. } => "xwing-why-no-action",
            Decision::Attack { .. } => "xwing-why-hold-fire",
            _ => "xwing-why-decline",
        }),
    }
}
