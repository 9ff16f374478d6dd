//! Commands picked at random.

use rand::RngExt;
use rand::seq::IteratorRandom;
use rangeband_core::PlayerRng;
use rangeband_geometry::{Path, Pose, Template};

use crate::limits::{HIGHEST_COUNT, MOST_COUNTERS, MOST_DECKS, MOST_DICE, MOST_PIECES};
use crate::{
    Card, CardState, Colour, Command, Deck, DeckChange, Dial, Flight, Ground, MatSurface, Piece, Pool, RANGE_BAND,
    Shape, Sheet, SheetChange, View, pictures,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Add,
    Move,
    Fly,
    Lock,
    Label,
    Remove,
    Spread,
    Roll,
    Bring,
    Put,
    Change,
    Reveal,
    Deal,
    Deck,
    ChangeDice,
}

pub(crate) fn kinds(view: &View) -> impl Iterator<Item = Kind> {
    let (count, any_loose) = (view.pieces.count(), view.pieces.iter().any(|(_, piece)| !piece.locked));
    let open = [
        (Kind::Add, count < MOST_PIECES),
        (Kind::Move, any_loose),
        (Kind::Fly, any_loose),
        (Kind::Lock, count > 0),
        (Kind::Label, count > 0),
        (Kind::Remove, any_loose),
        (Kind::Spread, true),
        (Kind::Roll, true),
        (Kind::Bring, view.decks.len() < MOST_DECKS),
        (Kind::Put, any_loose),
        (Kind::Change, count > 0),
        (Kind::Reveal, view.pieces.iter().any(|(_, piece)| piece.sheet.dial.is_some())),
        (Kind::Deal, count > 0 && view.decks.first().is_some_and(|deck| deck.left().next().is_some())),
        (Kind::Deck, !view.decks.is_empty()),
        (Kind::ChangeDice, !view.last_roll.is_empty()),
    ];
    open.into_iter().filter_map(|(kind, is_open)| is_open.then_some(kind))
}

pub(crate) fn command(view: &View, kind: Kind, rng: &mut PlayerRng) -> Command {
    let MatSurface { width, depth, .. } = view.mat;
    let to = Pose::new(rng.random_range(0.0..width), rng.random_range(0.0..depth), rng.random_range(0.0..360.0));
    let may_be_locked = matches!(kind, Kind::Lock | Kind::Label | Kind::Change | Kind::Deal);
    let picked = view.pieces.iter().filter(|(_, piece)| may_be_locked || !piece.locked).choose(rng);
    match (kind, picked) {
        (Kind::Add, _) => {
            let (picture, span) = (pictures().choose(rng).unwrap_or_default(), rng.random_range(10.0..RANGE_BAND));
            let shape = if rng.random() { Shape::square(span) } else { Shape::Disc { diameter: span } };
            Command::Add(vec![Piece { pose: to, ..Piece::new(picture, picture, shape) }])
        }
        (Kind::Move, Some((id, _))) => Command::Move(vec![(id, to)]),
        (Kind::Fly, Some((id, piece))) => {
            let (side, path) = (piece.shape.size().y, Path::Curve { radius: RANGE_BAND, degrees: 45.0 });
            let template = Template::ahead_of(piece.pose, side, path, RANGE_BAND / 5.0);
            let to = view.mat.nearest(template.base_at(template.full_progress(side), side));
            Command::Fly { template: String::new(), flights: vec![Flight { piece: id, template, to, bumped: false }] }
        }
        (Kind::Lock, Some((id, piece))) => Command::Lock(vec![id], !piece.locked),
        (Kind::Label, Some((id, _))) => Command::Label(vec![id], rng.random::<u8>().to_string()),
        (Kind::Remove, Some((id, _))) => Command::Remove(vec![id]),
        (Kind::Spread, _) => {
            Command::Spread(MatSurface { ground: if rng.random() { Ground::Space } else { Ground::Earth }, ..view.mat })
        }
        (Kind::Bring, _) => Command::Bring { name: "Deck".into(), pieces: Vec::new(), deck: Some(deck()) },
        (Kind::Put, Some((id, piece))) => {
            let figure = view.pieces.iter().filter(|(_, other)| piece.can_ride_with(Some(other))).choose(rng);
            Command::Put(vec![(id, to, figure.map(|(figure, _)| figure))])
        }
        (Kind::Change, Some((id, piece))) => Command::Change(id, sheet_change(&piece.sheet, rng)),
        (Kind::Reveal, _) => {
            Command::Reveal(view.pieces.iter().filter(|(_, piece)| piece.sheet.dial.is_some()).map(|it| it.0).collect())
        }
        (Kind::Deal, Some((piece, _))) => Command::Deal { deck: 0, piece, face_up: rng.random() },
        (Kind::Deck, _) => {
            let dealt = 0..view.decks.first().map_or(0, |deck| deck.dealt.len() as u8);
            let changes = dealt.flat_map(|card| [DeckChange::TurnOver(card), DeckChange::Discard(card)]);
            Command::Deck(
                0,
                changes
                    .chain([DeckChange::Reshuffle])
                    .choose(rng)
                    .filter(|_| rng.random_bool(0.9))
                    .unwrap_or(DeckChange::PutAway),
            )
        }
        (Kind::ChangeDice, _) => dice_change(view, rng),
        _ => Command::Roll(Pool([1, 0, 0].map(|least| rng.random_range(least..=MOST_DICE)))),
    }
}

fn deck() -> Deck {
    let card = |name: &str| (2, Card { name: name.into(), ..Card::default() });
    let (cards, counter) = ([card("Fire"), card("Leak")].into(), "hull".into());
    Deck { name: "Deck".into(), colour: Colour::Plain, counter, cards, dealt: Vec::new(), discards: Vec::new() }
}

fn sheet_change(sheet: &Sheet, rng: &mut PlayerRng) -> SheetChange {
    match rng.random_range(0..3) {
        0 if sheet.counters.len() < MOST_COUNTERS => {
            SheetChange::Counter("hull".into(), Some(rng.random_range(0..=HIGHEST_COUNT)))
        }
        1 if !sheet.cards.is_empty() => SheetChange::Card(0, CardState::Flipped),
        _ => SheetChange::Dial(Some(Dial { template: "straight-1".into(), name: "straight 1".into(), face_up: false })),
    }
}

fn dice_change(view: &View, rng: &mut PlayerRng) -> Command {
    let (place, more) = (rng.random_range(0..view.last_roll.len()), Pool([0, 0, 1]));
    match rng.random_range(0..3) {
        0 if more.fits_with(Pool::of(&view.last_roll)) => Command::RollMore(more),
        1 => Command::TurnDice(vec![(place as u8, view.last_roll[place].0.faces()[0])]),
        _ => Command::Reroll(vec![place as u8]),
    }
}
