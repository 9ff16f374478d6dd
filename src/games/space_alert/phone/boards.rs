//! The boards that a seat may lay cards on, each with the cards that it has for them.

use rangeband_core::Seat;
use rangeband_space_alert::{Action, BoardSlot, Card, Element, Half, MemberId, Need, Planning, Turn, View};
use rangeband_text::{plain, tr};
use serde::Serialize;

use super::{board_title, css_colour, player};
use crate::games::phone::Player;
use crate::games::space_alert::text::{self, Names};

/// Two rows of cards fit a small phone. A larger hand is shown as piles, of which there are never more than this.
const MOST_UNPILED: usize = 14;

#[derive(Serialize)]
pub struct Board {
    owner: Player,
    title: String,
    initials: String,
    /// Whether a card that is laid here stays (S-23).
    is_final: bool,
    locked: Stretch,
    open: Stretch,
    later: Stretch,
    hand: Vec<Pile>,
}

#[derive(Serialize)]
struct Stretch {
    slots: Vec<Slot>,
    caption: String,
}

#[derive(Serialize)]
pub struct Slot {
    spot: BoardSlot,
    label: String,
    face: Option<Face>,
    takes_card: bool,
    can_lift: bool,
    can_turn: bool,
    /// Whether a crewmate asks for a card in it.
    is_asked_for: bool,
}

/// One card, or several of the same.
#[derive(Serialize)]
struct Pile {
    card: Card,
    count: u8,
    halves: [CardHalf; 2],
    can_give: bool,
    /// The colour of whoever gave it, in the transfer that is open.
    giver: Option<String>,
}

#[derive(Serialize)]
struct CardHalf {
    half: Half,
    label: String,
    face: Face,
    /// Whether any slot of the board takes it.
    fits: bool,
}

#[derive(Serialize)]
struct Face {
    look: &'static str,
    letter: &'static str,
    /// Where a heroic move leads, counted along the upper deck and then the lower.
    station: Option<usize>,
    is_heroic: bool,
}

impl Face {
    fn of(action: Action) -> Self {
        let (look, letter) = match action {
            Action::A | Action::HeroicA => ("a", "A"),
            Action::B | Action::HeroicB => ("b", "B"),
            Action::C => ("c", "C"),
            Action::Bots | Action::HeroicBots => ("battlebots", ""),
            Action::Red => ("red", ""),
            Action::Blue => ("blue", ""),
            Action::Lift | Action::To(_) => ("lift", ""),
        };
        let station = match action {
            Action::To(to) => Some(to.zone().index() + if to.is_upper() { 0 } else { 3 }),
            _ => None,
        };
        Self { look, letter, station, is_heroic: action.is_heroic() }
    }
}

impl Slot {
    /// One that is only to be looked at.
    pub fn showing(view: &View, spot: BoardSlot, action: Option<Action>) -> Self {
        let card = action.map_or_else(|| tr!("sa-slot-empty"), text::action);
        let label = tr!("sa-slot", who = Names::of(view).member(spot.member), slot = spot.slot, card = card);
        let face = action.map(Face::of);
        Self {
            spot,
            label: plain(&label),
            face,
            takes_card: false,
            can_lift: false,
            can_turn: false,
            is_asked_for: false,
        }
    }
}

pub fn within_reach(view: &View, planning: &Planning, seat: Seat) -> Vec<Board> {
    let members = planning.members().filter(|&member| member.0 == seat.0 || planning.is_android(member));
    members.map(|member| board(view, planning, seat, member)).collect()
}

fn board(view: &View, planning: &Planning, seat: Seat, member: MemberId) -> Board {
    let slot = |slot| {
        let spot = BoardSlot { member, slot };
        let (laid, can_lift) = (planning.at(spot), planning.may_lift(seat, spot).is_ok());
        Slot {
            takes_card: can_lift || laid.is_none() && planning.may_reach(seat, spot).is_ok(),
            can_lift,
            can_turn: planning.may_turn(seat, spot).is_ok(),
            is_asked_for: member.0 == seat.0 && asked_slot(planning, seat) == Some(slot),
            ..Slot::showing(view, spot, laid.and_then(|laid| laid.action()))
        }
    };
    let stretch = |id, first: Turn, last: Turn| Stretch {
        slots: (first..=last).map(slot).collect(),
        caption: tr!(id, first = first, last = last),
    };
    let (first, last) = planning.open_phase(member).turns().into_inner();
    let is_android = planning.is_android(member);
    Board {
        owner: player(view, member),
        title: board_title(view, member),
        initials: if is_android { Names::of(view).initials(member) } else { tr!("phone-sa-you") },
        is_final: is_android && !planning.is_solo(),
        locked: stretch("phone-sa-locked", 1, first - 1),
        open: stretch("phone-sa-open", first, last),
        later: stretch("phone-sa-later", last + 1, planning.mode.slots()),
        hand: hand(view, planning, seat, member),
    }
}

/// The slot of the request that the page quotes.
fn asked_slot(planning: &Planning, seat: Seat) -> Option<Turn> {
    let (_, request) = planning.talk.requests().find(|(_, request)| request.of == seat)?;
    (request.need != Need::Card && !planning.communications_down).then_some(request.deed.slot)
}

/// The seat's cards and, at an android's board, that android's heroic card.
fn hand(view: &View, planning: &Planning, seat: Seat, member: MemberId) -> Vec<Pile> {
    let (mut cards, borrowed) = (planning.players[seat.index()].hand.cards(), planning.heroic[member.index()]);
    borrowed.into_iter().for_each(|card| cards.add(card));
    let half = |card: Card, half| {
        let (action, mut turns) = (card.action(half), planning.open_phase(member).turns());
        let label = match borrowed == Some(card) {
            true => tr!("sa-heroic-of", who = player(view, member).name, action = text::action(action)),
            false => tr!("sa-in-hand", action = text::action(action)),
        };
        let fits = turns.any(|slot| planning.may_lay(seat, card, half, BoardSlot { member, slot }).is_ok());
        CardHalf { half, label, face: Face::of(action), fits }
    };
    let pile = |card, count| Pile {
        card,
        count,
        halves: [Half::Action, Half::Movement].map(|it| half(card, it)),
        can_give: planning.seats().any(|to| planning.may_give(seat, card, to).is_ok()),
        giver: None,
    };
    let mut piles = match cards.len() {
        ..=MOST_UNPILED => Vec::from_iter(cards.iter().map(|card| pile(card, 1))),
        _ => Vec::from_iter(cards.kinds().map(|card| pile(card, cards.count(card)))),
    };
    piles.sort_by_key(|pile| borrowed == Some(pile.card));
    for (giver, gift) in planning.members().zip(&planning.players).filter_map(|(giver, it)| Some((giver, it.gift?))) {
        let is_it = |pile: &&mut Pile| gift.to == seat && gift.card == Some(pile.card) && pile.giver.is_none();
        if let Some(pile) = piles.iter_mut().rfind(is_it) {
            pile.giver = Some(css_colour(view, giver));
        }
    }
    piles
}
