//! The facts that speak for an answer to a card's question, or for an edge.

use super::Benefit;
use super::bombs::Blast;
use super::estimate::TableEstimate;
use super::motive::{LIKELY, purpose};
use super::standard::clearance;
use crate::{CardRef, Choice, Command, Decision, Dial, Purpose, Reason, Side, View};

pub fn reason(view: &View, side: Side, decision: &Decision, command: &Command) -> Option<Reason> {
    Some(match (decision, command) {
        (&Decision::UseCard { card, optional: true, .. }, Command::Pass) => {
            view.bomb_of(card).map(|_| Reason::KeepsBomb)?
        }
        (&Decision::UseCard { card, .. }, Command::UseCard) => using(&TableEstimate::foreseen(view, side), card),
        (&Decision::UseCard { card, .. }, _) => benefit(view, card),
        (_, &Command::Choose(Choice::Edge(edge))) => {
            Reason::Edge { open: clearance(view, side, edge) > view.table.depth / 2.0 }
        }
        (_, Command::Choose(Choice::Damage(_))) => Reason::Damage { dealt: !view.turned_up.is_empty() },
        (&Decision::Choose { card: Some(CardRef { ship, .. }), optional, .. }, _) => {
            let forecast = match (command, view.ship(ship)?.dial) {
                (&Command::Choose(Choice::Manoeuvre(it)), _) if !optional => view.forecast_extra(ship, it),
                (&Command::Choose(Choice::Manoeuvre(it)), _) | (_, Dial::Known(it)) => view.forecast(ship, it),
                _ => None,
            }?;
            let sketch = TableEstimate::foreseen(view, side);
            let purpose = purpose(&sketch, sketch.flyer(ship)?, forecast.flight.to, 0.0, !forecast.flight.bumped);
            Reason::Shift(if forecast.flees { Purpose::Flees } else { purpose })
        }
        _ => return None,
    })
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
