//! Why something is not allowed: a few words, the facts, and the rule's number.

use rangeband_prisoners::{Refusal, View};
use rangeband_text::{Explanation, message, plain, sentence_case, values};

use super::names::*;

/// To two decimals, since a tenth can be all that is wrong.
fn exactly(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}

pub(super) fn explain(view: &View, refusal: &Refusal) -> Explanation {
    let name = |model| model_toned(view, model);
    let (thing, cage_of) = (|thing| thing_name(view, thing), |cage| cage_name(view, cage));
    let (sector_of, piece) = (|sector| sector_name(view, sector), |kind| terrain_kind_name(view, kind));
    let none = Default::default;
    let (id, mut values) = match *refusal {
        Refusal::GameOver => ("game-over", none()),
        Refusal::RecordFull => ("record", none()),
        Refusal::NotYourTurn => ("turn", none()),
        Refusal::NotNow => ("not-now", none()),
        Refusal::NotAnOption => ("option", none()),
        Refusal::NotANumber => ("number", none()),

        Refusal::BidTooHigh { sector, bid, most } => {
            ("bid", values!(sector = sector_of(sector), bid = bid, most = most))
        }
        Refusal::BidsTooHigh { total, most } => ("bids", values!(total = total, most = most)),
        Refusal::SectorNotWon { sector } => ("not-won", values!(sector = sector_of(sector))),
        Refusal::TooCostly { kind, cost, bid } => ("costly", values!(piece = piece(kind), cost = cost, bid = bid)),
        Refusal::NoRoom { kind, sector } => ("no-room", values!(piece = piece(kind), sector = sector_of(sector))),
        Refusal::OutsideSector { sector } => ("sector", values!(sector = sector_of(sector))),
        Refusal::TerrainTooClose { to, least, .. } => ("terrain-gap", values!(thing = thing(to), least = least)),
        Refusal::TerrainNearEdge { least, .. } => ("terrain-edge", values!(least = least)),
        Refusal::TerrainInZone { side } => ("terrain-zone", values!(side = side_name(side))),

        Refusal::OfficerPicked { model } => ("officer", values!(model = name(model))),
        Refusal::NoCageForPartner { model, partner } => ("pair", values!(model = name(model), partner = name(partner))),
        Refusal::NoSecondPick { model } => ("second-pick", values!(model = name(model))),

        Refusal::NotPlacedOnce { model } => ("placed", values!(model = name(model))),
        Refusal::OutsideZone { model, .. } => {
            ("zone", values!(model = name(model), depth = view.rules.deployment_depth))
        }
        Refusal::Overlaps { model, thing: other } => ("overlap", values!(model = name(model), thing = thing(other))),
        Refusal::PartnerTooFar { model, partner, most, .. } => {
            ("partner", values!(model = name(model), partner = name(partner), most = most))
        }
        Refusal::NotAtEdge { model, .. } => ("edge", values!(model = name(model))),
        Refusal::OutsideHalf { model } => ("half", values!(model = name(model))),
        Refusal::ArrivesTooClose { to, least, .. } => ("arrival", values!(thing = thing(to), least = least)),

        Refusal::NotWaiting { model } => ("waiting", values!(model = name(model))),
        Refusal::Caged { model } => ("caged", values!(model = name(model))),
        Refusal::FirstActivation => ("first", none()),
        Refusal::NotOutnumbered { waiting, enemy } => ("outnumbered", values!(waiting = waiting, enemy = enemy)),
        Refusal::NoOfficer => ("no-officer", none()),
        Refusal::TooLittleCommand { cost, left } => ("command", values!(cost = cost, left = left)),
        Refusal::PushTooHigh { most } => ("push", values!(most = most)),
        Refusal::NothingToPush => ("no-roll", none()),

        Refusal::OffTable { model } => ("off-table", values!(model = name(model))),
        Refusal::Blocked { by, .. } => ("blocked", values!(thing = thing(by))),
        Refusal::ControlZone { enemy, .. } => ("control", values!(enemy = name(enemy))),
        Refusal::PastContact { enemy, .. } => ("past-contact", values!(enemy = name(enemy))),
        Refusal::TooManyCorners { most } => ("corners", values!(most = most)),
        Refusal::TooFar { cost, allowance } => {
            // Rounded up, so that it never reads as equal to the allowance.
            ("too-far", values!(cost = fathoms((cost * 10.0 - 1e-6).ceil() / 10.0), allowance = exactly(allowance)))
        }
        Refusal::MustLeaveCage { model } => ("leave", values!(model = name(model), cost = view.rules.exit_cost)),
        Refusal::NotAnExit { cage, .. } => ("exit", values!(cage = cage_of(cage))),
        Refusal::NoExit { model } => ("no-exit", values!(model = name(model))),

        Refusal::Engaged { enemy } => ("engaged", values!(enemy = name(enemy))),
        Refusal::NotEngaged => ("not-engaged", none()),
        Refusal::EndsInContact { enemy } => ("ends-in-contact", values!(enemy = name(enemy))),
        Refusal::StillInContact { enemy } => ("still-in-contact", values!(enemy = name(enemy))),
        Refusal::MayNotMove { action } => ("no-move", values!(action = action_kind_name(action))),
        Refusal::NoEnemyInContact => ("no-enemy", none()),
        Refusal::NotInContact { enemy, .. } => ("contact", values!(enemy = name(enemy))),
        Refusal::Immune { model } => ("immune", values!(model = name(model))),

        Refusal::NoRangedWeapon => ("no-weapon", none()),
        Refusal::NotLoaded => ("unloaded", none()),
        Refusal::NothingToReload => ("loaded", none()),
        Refusal::NoTarget => ("no-target", none()),
        Refusal::OutOfRange { target, range, .. } => ("range", values!(enemy = name(target), range = range)),
        Refusal::OutOfSight { target, behind } => ("sight", values!(enemy = name(target), thing = thing(behind))),
        Refusal::NearerTarget { target, nearer, .. } => {
            ("nearer", values!(enemy = name(target), nearer = name(nearer)))
        }

        Refusal::Insignificant { model } => ("insignificant", values!(model = name(model))),
        Refusal::NoPrisoner => ("no-prisoner", none()),
        Refusal::EnemyPrisoner { cage } => ("enemy-prisoner", values!(cage = cage_of(cage))),
        Refusal::CageEmpty { cage } => ("empty", values!(cage = cage_of(cage))),
        Refusal::NotAtCage { cage, .. } => ("not-at-cage", values!(cage = cage_of(cage))),
        Refusal::CageGuarded { cage, guard } => ("guarded", values!(cage = cage_of(cage), guard = name(guard))),
    };
    if let Some(gap) = refusal.gap() {
        values.set("gap", exactly(gap.length));
    }
    let tr = |suffix: &str| sentence_case(&message(&format!("prisoners-refusal-{id}{suffix}"), Some(&values)));
    Explanation { title: plain(&tr("")), text: tr("-why"), rule: refusal.rule() }
}
