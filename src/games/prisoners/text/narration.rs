//! The log: a sentence for each thing that happens, with the dice behind the one that starts a fight.

use rangeband_prisoners::{
    Action, Activation, Blow, DominanceCause, Event, Fight, FightKind, ModelId, Phase, Place, Roll, SectorId, Side,
    Source, View,
};
use rangeband_text::{Log, RollDetail, Tone, list, tr};

use super::names::*;
use super::{headline, how_it_ended};

/// The topics that a later event adds to.
const WALK: usize = 0;
const RUN: usize = 1;
const LOSS: usize = 2;
/// An action whose own sentence stands for the move before it.
const ACTION_TOPIC: usize = 3;
/// A shot, which any move comes before.
const SHOT: usize = 4;

pub(super) fn narrate(log: &mut Log, view: &View, event: &Event) {
    let name = |model: ModelId| model_toned(view, model);
    let tone = |model: ModelId| view.model(model).map_or(Tone::Plain, |model| side_tone(model.side));
    let (tone, text) = match *event {
        Event::PhaseBegan(Phase::Bidding) => return log.heading(tr!("prisoners-log-phase-terraforming")),
        Event::PhaseBegan(Phase::Prisoners) => return log.heading(tr!("prisoners-log-phase-prisoners")),
        Event::PhaseBegan(Phase::Deployment) => return log.heading(tr!("prisoners-log-phase-deployment")),
        Event::TurnBegan(turn) => return log.heading(turn_name(turn)),
        Event::Dominance { side, cause } => (side_tone(side), dominance(view, side, cause)),
        Event::BidMade { side, .. } => (side_tone(side), tr!("prisoners-log-bid", side = side_toned(side))),
        Event::BidsRevealed { ref bids } => return revealed(log, view, bids),
        Event::Terraformed { side, sector, feature } => {
            let (who, sector) = (side_toned(side), sector_name(view, sector));
            let text = match feature.map(|feature| terrain_kind_name(view, feature.kind)) {
                Some(piece) => tr!("prisoners-log-terrain", side = who, piece = piece, sector = sector),
                None => tr!("prisoners-log-no-terrain", side = who, sector = sector),
            };
            (side_tone(side), text)
        }
        Event::Imprisoned { model, cage } => {
            (tone(model), tr!("prisoners-log-imprisoned", model = name(model), cage = cage_name(view, cage)))
        }
        Event::GoesFirst(side) => {
            let id = if view.turn == 0 { "prisoners-log-deploys-first" } else { "prisoners-log-activates-first" };
            (side_tone(side), tr!(id, side = side_toned(side)))
        }
        Event::Deployed { side, ref placements } => {
            (side_tone(side), tr!("prisoners-log-deployed", side = side_toned(side), count = placements.len()))
        }
        Event::Arrived(placement) => {
            (tone(placement.model), tr!("prisoners-log-arrived", model = name(placement.model)))
        }
        Event::Delayed(model) => (tone(model), tr!("prisoners-log-delayed", model = name(model))),
        Event::Passed(side) => (side_tone(side), tr!("prisoners-log-passed", side = side_toned(side))),
        Event::Activated { model, action, how } => return activated(log, view, tone(model), model, action, how),
        Event::Moved { model, cost: length, .. } => {
            let from_cage =
                view.model(model).and_then(|it| if let Place::OnCage(cage) = it.place { Some(cage) } else { None });
            let id = match (log.topic, from_cage) {
                (_, None) if fathoms(length) == fathoms(0.0) => return,
                (Some(WALK | SHOT), None) => "prisoners-log-walked",
                (Some(RUN), None) => "prisoners-log-ran",
                (Some(WALK | SHOT), Some(_)) => "prisoners-log-walked-off",
                (Some(RUN), Some(_)) => "prisoners-log-ran-off",
                (Some(ACTION_TOPIC), _) => return,
                _ => "prisoners-log-moved",
            };
            log.entries.pop_if(|_| matches!(log.topic, Some(WALK | RUN)));
            let cage = from_cage.map(|cage| cage_name(view, cage)).unwrap_or_default();
            let shot = log.entries.pop_if(|_| log.topic == Some(SHOT));
            log.line(tone(model), tr!(id, model = name(model), length = fathoms(length), cage = cage));
            return log.entries.extend(shot);
        }
        Event::FightBegan(Fight { kind: FightKind::OneSided, attack, .. }) => {
            (tone(attack.by), tr!("prisoners-log-strikes", model = name(attack.by), enemy = name(attack.at)))
        }
        Event::Pushed { model, by: by @ 1.. } => {
            // It joins the fight's own sentence, which the dice will open from.
            let Some(entry) = log.entries.last_mut() else { return };
            let pushed = tr!("prisoners-log-pushed", model = name(model), by = by);
            return entry.text = tr!("prisoners-log-then", first = &entry.text, next = pushed);
        }
        Event::Rolled(ref roll) => return rolled(log, view, roll),
        Event::Hurt { model, loss, life } if life > 0 => {
            (tone(model), tr!("prisoners-log-hurt", model = name(model), loss = loss, life = life))
        }
        Event::Eliminated(model) => {
            log.line(tone(model), tr!("prisoners-log-eliminated", model = name(model)));
            log.topic = Some(LOSS);
            return;
        }
        Event::FightEnded if view.rolls.iter().all(|roll| roll.loss() == 0) => {
            (Tone::Plain, tr!("prisoners-log-unhurt"))
        }
        Event::Freed { model, cage, by } => (
            tone(by),
            tr!("prisoners-log-freed", model = name(by), prisoner = name(model), cage = cage_name(view, cage)),
        ),
        Event::Scored { side, source, model, points } => {
            let scores = tr!("prisoners-log-scores", side = side_toned(side), points = points);
            let cause = match source {
                Source::Survivor => Some(tr!("prisoners-log-survived", model = name(model))),
                _ => log.entries.pop_if(|_| source == Source::Freed || log.topic == Some(LOSS)).map(|it| it.text),
            };
            (
                side_tone(side),
                cause.map_or(scores.clone(), |first| tr!("prisoners-log-then", first = first, next = scores)),
            )
        }
        Event::LengthRolled { die, goes_on } => {
            let id = if goes_on { "prisoners-log-goes-on" } else { "prisoners-log-stops" };
            let detail = RollDetail { text: tr!("prisoners-log-length-die"), dice: vec![die_face(die, true)] };
            return log.line(Tone::Plain, tr!(id, die = die)).details.push(detail);
        }
        Event::Ended(ending) => {
            log.heading(headline(ending));
            (Tone::Plain, how_it_ended(view, ending))
        }
        Event::PhaseBegan(_)
        | Event::CommandChanged { .. }
        | Event::FightBegan(_)
        | Event::Pushed { .. }
        | Event::Hurt { .. }
        | Event::FightEnded
        | Event::Loaded { .. }
        | Event::ActivationEnded(_) => return,
    };
    log.line(tone, text);
}

fn dominance(view: &View, side: Side, cause: DominanceCause) -> String {
    let id = match cause {
        DominanceCause::Given => "prisoners-log-dominance",
        DominanceCause::Total => "prisoners-log-dominance-total",
        DominanceCause::MoreModels => "prisoners-log-dominance-models",
        DominanceCause::OfficerCommand => "prisoners-log-dominance-officer",
        DominanceCause::Toss => "prisoners-log-dominance-toss",
        DominanceCause::Eliminations => "prisoners-log-dominance-losses",
        DominanceCause::Kept => "prisoners-log-dominance-kept",
    };
    let [more, fewer] = [side, side.other()].map(|side| match cause {
        DominanceCause::Eliminations => view.company(side.other()).losses,
        _ => view.initial_dominance(side),
    });
    tr!(id, side = side_toned(side), more = more, fewer = fewer)
}

fn revealed(log: &mut Log, view: &View, bids: &[Vec<u8>; 2]) {
    for (sector, (&south, &north)) in
        SectorId::all().zip(bids[0].iter().zip(&bids[1])).filter(|(_, it)| *it != (&0, &0))
    {
        let id = if south == north { "prisoners-log-tied" } else { "prisoners-log-bids" };
        let [one, other] = Side::BOTH.map(side_toned);
        let text = tr!(id, sector = sector_name(view, sector), one = one, other = other, south = south, north = north);
        log.line(Tone::Plain, text);
    }
    for side in Side::BOTH {
        let pairs = bids[side.index()].iter().zip(&bids[side.other().index()]).take(SectorId::COUNT);
        let count = pairs.filter(|(own, other)| own > other).count();
        log.line(side_tone(side), tr!("prisoners-log-sectors-won", side = side_toned(side), count = count));
    }
}

fn activated(log: &mut Log, view: &View, tone: Tone, id: ModelId, action: Action, how: Activation) {
    let model = model_toned(view, id);
    if how != Activation::InTurn {
        let id = if how == Activation::Linked { "prisoners-log-linked" } else { "prisoners-log-follows-up" };
        log.line(tone, tr!(id, model = &model, cost = view.rules.follow_up_cost));
    }
    let (message, topic) = match action {
        // Until a move says otherwise.
        Action::Walk => ("prisoners-log-stays", Some(WALK)),
        Action::Run => ("prisoners-log-stays", Some(RUN)),
        Action::Charge(_) => ("prisoners-log-charges", Some(ACTION_TOPIC)),
        Action::Rush(_) => ("prisoners-log-rushes", Some(ACTION_TOPIC)),
        Action::Shoot(_) => ("prisoners-log-shoots", Some(SHOT)),
        Action::Attack(_) => ("prisoners-log-attacks", None),
        Action::Reload => ("prisoners-log-reloads", Some(ACTION_TOPIC)),
        Action::Disengage => ("prisoners-log-disengages", None),
        Action::Free(_) if view.is_engaged(id) => ("prisoners-log-concentrates", None),
        Action::Free(_) => return log.topic = Some(ACTION_TOPIC),
        Action::Hold if view.is_engaged(id) => ("prisoners-log-holds", None),
        Action::Hold => ("prisoners-log-stuck", None),
    };
    let enemy = action.target().map(|enemy| model_toned(view, enemy)).unwrap_or_default();
    log.line(tone, tr!(message, model = model, enemy = enemy));
    log.topic = topic;
}

fn rolled(log: &mut Log, view: &View, roll: &Roll) {
    let Some(entry) = log.entries.last_mut() else { return };
    let blows = view.fight.into_iter().flat_map(|fight| [Some(fight.attack), fight.riposte]).flatten();
    let blow = blows.into_iter().find(|blow| blow.by == roll.by);
    let faces = |dice: &[u8]| dice.iter().map(|&die| die_face(die, die >= roll.defence)).collect();
    let (model, sum) = (model_toned(view, roll.by), blow.map(sum_of).unwrap_or_default());
    let result = tr!("prisoners-log-hits", hits = roll.hits, damage = roll.damage, protection = roll.protection);
    let then = |first: String| tr!("prisoners-log-then", first = first, next = &result);
    let rolls = tr!("prisoners-log-rolls", model = model, sum = sum, defence = roll.defence);
    if roll.rerolled.is_empty() {
        return entry.details.push(RollDetail { text: then(rolls), dice: faces(&roll.dice) });
    }
    entry.details.push(RollDetail { text: rolls, dice: faces(&roll.first) });
    let again = tr!("prisoners-log-rerolls", count = roll.rerolled.len());
    entry.details.push(RollDetail { text: then(again), dice: faces(&roll.dice) });
}

/// Such as "5 (4, with +1 for Charge)".
fn sum_of(blow: Blow) -> String {
    let item = |(modifier, by): (_, i8)| {
        let id = if by > 0 { "prisoners-log-more" } else { "prisoners-log-less" };
        tr!(id, by = by.unsigned_abs(), cause = modifier_name(modifier))
    };
    let total = tr!("prisoners-log-dice", count = blow.total());
    match list(blow.modifiers.items().map(item)) {
        none if none.is_empty() => total,
        modifiers => tr!("prisoners-log-sum", total = total, base = blow.base, modifiers = modifiers),
    }
}
