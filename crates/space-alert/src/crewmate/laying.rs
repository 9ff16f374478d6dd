//! From the actions that a crewmate wants to the cards that it lays.

use rangeband_core::Seat;

use super::card_budget::CardBudget;
use crate::search::{Demand, Supply};
use crate::{Action, Board, BoardSlot, Card, Cards, Command, Half, Laid, Planning};

/// The commands that bring the slots that this purse pays for into line with the boards, as far as the seat can reach
/// them. Androids' slots wait unless `androids` is set.
pub(super) fn commands(
    planning: &Planning,
    seat: Seat,
    card_budget: &CardBudget,
    boards: &[Board],
    androids: bool,
) -> Vec<Command> {
    let mut spots =
        Vec::from_iter(planning.spots().filter(|spot| card_budget.pays[spot.member.index()].is_open(spot.slot)));
    spots.sort_by_key(|&spot| planning.may_reach(seat, spot).is_err());
    let reached = spots.partition_point(|&spot| planning.may_reach(seat, spot).is_ok());
    let wanted = |spots: &[BoardSlot]| Demand::of(spots.iter().filter_map(|it| boards[it.member.index()].get(it.slot)));

    let (mut pool, mut lifts, mut lays) = (card_budget.cards, Vec::new(), Vec::new());
    planning.heroic.iter().flatten().for_each(|&card| pool.add(card));
    for (index, &spot) in spots[..reached].iter().enumerate() {
        let (old, action) = (planning.at(spot), boards[spot.member.index()].get(spot.slot));
        let new = action.and_then(|action| {
            let (now, ever) = (wanted(&spots[index + 1..reached]), wanted(&spots[index + 1..]));
            let own = |card: &Card| !card.is_heroic() || planning.heroic_of(spot.member) == Some(*card);
            let card = pool.kinds().filter(|card| card.shows(action)).filter(own).min_by_key(|&card| {
                let mut left = Supply::of(pool);
                left.change(card, -1);
                let moves = old != Some(Laid { card: Some(card), half: action.half() });
                (left.shortfall(&now), left.shortfall(&ever), moves, loss(pool, card, action))
            })?;
            pool.remove(card);
            Some((card, action.half()))
        });
        if old != new.map(|(card, half)| Laid { card: Some(card), half })
            && (androids || !planning.is_android(spot.member))
        {
            lifts.extend(old.map(|_| Command::TakeBack(spot)));
            lays.extend(new.map(|(card, half)| Command::Lay { card, half, spot }));
        }
    }
    lifts.into_iter().chain(lays).collect()
}

/// How much the card's other half would be missed: more if few cards are left that show it, and most for a shot.
fn loss(pool: Cards, card: Card, played: Action) -> u32 {
    let other = card.action(played.half().other());
    let copies = pool.iter().filter(|card| card.shows(other)).count() as u32;
    let need = if other == Action::A {
        180
    } else if other.half() == Half::Action {
        120
    } else {
        60
    };
    need / copies.max(1)
}
