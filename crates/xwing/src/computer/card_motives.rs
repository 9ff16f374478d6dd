//! The facts that speak for an answer to a card's question, or for an edge.

use super::Benefit;
use super::bombs::Blast;
use super::cards::{kept_flight, mover, sketch_for};
use super::estimate::TableEstimate;
use super::motive::{LIKELY, leaving, purpose};
use super::standard::clearance;
use crate::{About, CardRef, CardUse, Choice, Command, Decision, Reason, Side, View};

pub fn reason(view: &View, side: Side, decision: &Decision, command: &Command) -> Option<Reason> {
    Some(match (decision, command) {
        (&Decision::UseCard { card, .. }, Command::Pass) => view.bomb_of(card).map(|_| Reason::KeepsBomb)?,
        (Decision::UseCard { purpose: CardUse::SecondLock, .. }, _) => Reason::Lock { has_shot: false },
        (&Decision::UseCard { card, .. }, Command::UseCard) => using(&TableEstimate::foreseen(view, side), card),
        (&Decision::UseCard { card, .. }, _) => benefit(view, card),
        (&Decision::Choose { about, .. }, _) if mover(about).is_some() => flight(view, side, about, command)?,
        (&Decision::Choose { about, ref options, .. }, &Command::Choose(choice)) => match (about, choice) {
            (_, Choice::Edge(edge)) => Reason::Edge { open: clearance(view, side, edge) > view.table.depth / 2.0 },
            (About::Keep(_), _) => Reason::Usual,
            (_, Choice::Damage(_)) => Reason::Damage { dealt: matches!(about, About::Deal(_) | About::Search(_)) },
            (_, Choice::Arc(_) | Choice::FiringArc(_)) => Reason::Arc { target: None },
            (About::Discard(ship), Choice::Upgrade(_)) => {
                let cost = |choice| {
                    if let Choice::Upgrade(slot) = choice {
                        view[ship].upgrades.get(usize::from(slot)).map(|it| it.card.cost)
                    } else {
                        None
                    }
                };
                Reason::Discard { cheapest: options.iter().all(|&other| cost(choice) <= cost(other)) }
            }
            _ => Reason::Usual,
        },
        _ => return None,
    })
}

fn flight(view: &View, side: Side, about: About, command: &Command) -> Option<Reason> {
    let ship = mover(about)?;
    if view[ship].side != side {
        return Some(Reason::Usual);
    }
    let forecast = if let &Command::Choose(choice) = command {
        Some(view.forecast_choice(about, choice)?)
    } else {
        kept_flight(view, about)
    };
    let (pose, acts) = forecast.as_ref().map_or((view[ship].pose, false), |it| (Some(it.flight.to), !it.flight.bumped));
    let sketch = sketch_for(view, ship);
    let purpose = purpose(&sketch, sketch.flyer(ship)?, pose?, 0.0, acts);
    Some(Reason::Shift(forecast.as_ref().and_then(leaving).unwrap_or(purpose)))
}

fn benefit(view: &View, card: CardRef) -> Reason {
    Reason::Card(card, Benefit::of(view.abilities_of(card)))
}

pub fn using(sketch: &TableEstimate, card: CardRef) -> Reason {
    let Some(bomb) = sketch.view.bomb_of(card) else { return benefit(sketch.view, card) };
    let (blast, side) = (Blast::of(sketch.view, &bomb), sketch.view[card.ship].side);
    let caught = sketch.flyers.iter().filter(|it| it.ship.id != card.ship && blast.reaches(it) >= LIKELY);
    let count = |of: Side| caught.clone().filter(|it| it.ship.side == of).count() as u8;
    Reason::Bomb { enemies: count(side.other()), friends: count(side) }
}
