//! The free table in words: its log, its dice and its refusals.

use rangeband_core::{Outcome, Seat};
use rangeband_free_table::{
    CardState, Colour, Deck, DeckChange, Die, Event, Face, FreeTable, Ground, Layout, Piece, PieceId, Refusal,
    SheetChange, View,
};
use rangeband_text::{self as text, DieFace, Explanation, Log, RollDetail, Tone, tr};

use crate::games::dice;
use crate::narration::Narrator;

/// More would be too small to read in the log.
const DICE_IN_A_ROW: usize = 8;

pub fn tone(piece: &Piece) -> Tone {
    match piece.colour {
        Colour::Warm => Tone::Warm,
        Colour::Cool => Tone::Cool,
        _ => Tone::Strong,
    }
}

pub fn piece_name(piece: &Piece) -> String {
    let name = text::name_of(&text::plain(&piece.name));
    if piece.label.is_empty() { name } else { tr!("free-labelled", name = name, label = text::plain(&piece.label)) }
}

/// One piece by its name, or several by their number.
pub fn group_name<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> String {
    match Vec::from_iter(pieces)[..] {
        [piece] => tone(piece).on(piece_name(piece)),
        ref several => Tone::Strong.on(tr!("free-pieces", count = several.len())),
    }
}

fn named(view: &View, ids: impl IntoIterator<Item = PieceId>) -> String {
    group_name(ids.into_iter().filter_map(|id| Some(&**view.pieces.get(id)?)))
}

/// A figure or a counter. The usual ones are written in English and translated, and any other is the player's word.
pub fn figure_name(name: &str) -> String {
    text::try_message(&format!("free-figure-{name}"), None).unwrap_or_else(|| text::plain(name))
}

pub fn deck_name(deck: &Deck) -> String {
    let name = text::name_of(&deck.name);
    match deck.colour {
        Colour::Warm => tr!("free-deck-warm", deck = name),
        Colour::Cool => tr!("free-deck-cool", deck = name),
        _ => name,
    }
}

pub fn ground_key(ground: Ground) -> &'static str {
    if ground == Ground::Space { "space" } else { "earth" }
}

pub fn die_key(die: Die) -> &'static str {
    ["attack", "defence", "six"][die as usize]
}

/// The picture of each face, in the order of [`Die::faces`].
pub fn die_art(die: Die) -> &'static [&'static str] {
    [dice::ATTACK, dice::DEFENCE, dice::SIX][die as usize]
}

fn face_key(face: Face) -> String {
    format!("{face:?}").to_lowercase()
}

pub fn die_face((die, face): (Die, Face)) -> DieFace {
    let Face::Pips(pips) = face else { return dice::showing(die_art(die), &face_key(face)) };
    DieFace { art: die_art(die)[die.faces().iter().position(|&it| it == face).unwrap_or(0)], name: pips.to_string() }
}

/// "Attack: 2 hits and 1 blank. Six-sided: 9 in all."
pub fn roll_summary(dice: &[(Die, Face)]) -> String {
    let of_kind = |die: Die| {
        let faces = Vec::from_iter(dice.iter().filter(|(it, _)| *it == die).map(|&(_, face)| face));
        let counted = [Face::Hit, Face::Crit, Face::Evade, Face::Focus, Face::Blank].into_iter().filter_map(|face| {
            let count = faces.iter().filter(|&&it| it == face).count();
            (count > 0).then(|| tr!("free-faces", face = face_key(face), count = count))
        });
        let total: u32 = faces.iter().map(|&face| if let Face::Pips(pips) = face { pips.into() } else { 0 }).sum();
        (!faces.is_empty()).then(|| tr!("free-result", die = die_key(die), faces = text::list(counted), total = total))
    };
    Vec::from_iter(Die::ALL.into_iter().filter_map(of_kind)).join(" ")
}

/// A dial is named only once it is face up.
fn sheet_change(piece: &Piece, change: &SheetChange) -> String {
    let pieces = group_name([piece]);
    match change {
        SheetChange::Counter(name, Some(value)) => {
            tr!("free-log-counted", pieces = pieces, counter = figure_name(name), value = value)
        }
        SheetChange::Counter(name, None) => tr!("free-log-uncounted", pieces = pieces, counter = figure_name(name)),
        SheetChange::Card(place, state) => {
            let card = piece.sheet.cards.get(usize::from(*place)).map(|card| text::name_of(&card.name));
            let id = match state {
                CardState::Ready => "free-log-card-ready",
                CardState::Flipped => "free-log-card-flipped",
                CardState::Discarded => "free-log-card-discarded",
            };
            tr!(id, pieces = pieces, card = card.unwrap_or_default())
        }
        SheetChange::Dial(Some(_)) => tr!("free-log-dial-set", pieces = pieces),
        SheetChange::Dial(None) => tr!("free-log-dial-cleared", pieces = pieces),
    }
}

/// A card is named only if it is face up, or has just been.
fn deck_change(view: &View, deck: &Deck, change: DeckChange) -> String {
    let (place, [up, down]) = match change {
        DeckChange::Reshuffle => return tr!("free-log-reshuffled", deck = deck_name(deck)),
        DeckChange::PutAway => return tr!("free-log-removed", pieces = deck_name(deck)),
        DeckChange::TurnOver(place) => (place, ["free-log-card-flipped", "free-log-turned-up"]),
        DeckChange::Discard(place) => (place, ["free-log-card-discarded", "free-log-discarded-down"]),
    };
    let dealt = deck.dealt[usize::from(place)];
    tr!(if dealt.face_up { up } else { down }, pieces = named(view, [dealt.piece]), card = card_name(deck, dealt.card))
}

fn card_name(deck: &Deck, card: u8) -> String {
    deck.card(card).map(|card| text::name_of(&card.name)).unwrap_or_default()
}

/// `id` is the message, for so many dice that were thrown or turned. `dice` is the whole roll, as it now lies.
fn narrate_roll(log: &mut Log, id: &str, count: usize, dice: &[(Die, Face)]) {
    let entry = log.line(Tone::Objective, tr!(id, count = count, summary = roll_summary(dice)));
    for row in dice.chunk_by(|a, b| a.0 == b.0).flat_map(|kind| kind.chunks(DICE_IN_A_ROW)) {
        let text = tr!("free-dice-of", die = die_key(row[0].0));
        entry.details.push(RollDetail { text, dice: row.iter().copied().map(die_face).collect() });
    }
}

impl Narrator for FreeTable {
    fn title(layout: &Layout) -> String {
        text::name_of(&text::plain(&layout.name))
    }

    fn seat_name(_: &View, _: Seat) -> String {
        tr!("free-seat")
    }

    fn seat_tone(_: Seat) -> Tone {
        Tone::Plain
    }

    fn progress(view: &View) -> String {
        tr!("free-pieces", count = view.pieces.count())
    }

    fn narrate(log: &mut Log, before: &View, event: &Event) {
        if before.check(event).is_err() {
            return;
        }
        let of = |ids: &[PieceId]| named(before, ids.iter().copied());
        let roll = || before.after(event).last_roll;
        let text = match event {
            Event::Added(added) if added.len() == 1 && added[0].1.rides.is_some() => {
                tr!("free-log-given", pieces = group_name([&added[0].1]), figure = named(before, added[0].1.rides))
            }
            Event::Added(added) => tr!("free-log-added", pieces = group_name(added.iter().map(|(_, piece)| piece))),
            Event::Brought { name, .. } => tr!("free-log-brought", name = Tone::Strong.on(text::name_of(name))),
            Event::Put(moves) => {
                let figures = Vec::from_iter(moves.iter().map(|&(.., figure)| figure));
                let pieces = named(before, moves.iter().map(|&(id, ..)| id));
                match figures[0].filter(|&first| figures.iter().all(|&figure| figure == Some(first))) {
                    Some(figure) => tr!("free-log-given", pieces = pieces, figure = of(&[figure])),
                    None => tr!("free-log-moved", pieces = pieces),
                }
            }
            Event::Changed(id, change) => {
                before.pieces.get(*id).map(|piece| sheet_change(piece, change)).unwrap_or_default()
            }
            Event::Revealed(ids) => {
                for piece in ids.iter().filter_map(|&id| before.pieces.get(id)) {
                    let template = piece.sheet.dial.as_ref().map(|dial| text::plain(&dial.name)).unwrap_or_default();
                    log.line(
                        Tone::Plain,
                        tr!("free-log-revealed", pieces = group_name([&**piece]), template = template),
                    );
                }
                return;
            }
            Event::Dealt(deck, dealt) if dealt.face_up => tr!(
                "free-log-dealt-up",
                pieces = of(&[dealt.piece]),
                card = card_name(&before.decks[usize::from(*deck)], dealt.card)
            ),
            Event::Dealt(_, dealt) => tr!("free-log-dealt-down", pieces = of(&[dealt.piece])),
            Event::Deck(deck, change) => deck_change(before, &before.decks[usize::from(*deck)], *change),
            Event::Moved(moves) => {
                // A run of nudges is one line.
                let text = tr!("free-log-moved", pieces = named(before, moves.iter().map(|&(id, _)| id)));
                let topic = moves.first().map(|(id, _)| usize::from(id.0));
                if log.topic != topic || log.entries.last().is_none_or(|last| last.text != text) {
                    log.line(Tone::Plain, text);
                }
                log.topic = topic;
                return;
            }
            Event::Flown { template, flights } => {
                let pieces = named(before, flights.iter().map(|flight| flight.piece));
                let id = if flights.iter().any(|flight| flight.bumped) { "free-log-bumped" } else { "free-log-flown" };
                tr!(id, pieces = pieces, template = text::plain(template))
            }
            Event::Locked(ids, true) => tr!("free-log-locked", pieces = of(ids)),
            Event::Locked(ids, false) => tr!("free-log-unlocked", pieces = of(ids)),
            Event::Labelled(ids, label) if label.is_empty() => tr!("free-log-unlabelled", pieces = of(ids)),
            Event::Labelled(ids, label) => tr!("free-log-labelled", pieces = of(ids), label = text::plain(label)),
            Event::Removed(ids) => tr!("free-log-removed", pieces = of(ids)),
            Event::Spread(mat) => tr!("free-log-spread", ground = ground_key(mat.ground)),
            Event::Rolled(dice) => return narrate_roll(log, "free-log-rolled", dice.len(), dice),
            Event::RolledMore(dice) => return narrate_roll(log, "free-log-rolled-more", dice.len(), &roll()),
            Event::Rerolled(dice) => return narrate_roll(log, "free-log-rerolled", dice.len(), &roll()),
            Event::TurnedDice(dice) => return narrate_roll(log, "free-log-turned-dice", dice.len(), &roll()),
        };
        log.line(Tone::Plain, text);
    }

    fn explain(_: &View, refusal: &Refusal) -> Explanation {
        Explanation { title: tr!("free-no"), text: text::cause(&refusal.cause()), rule: "" }
    }

    fn result(view: &View, _: Outcome) -> (String, String) {
        (tr!("free-title"), Self::progress(view))
    }
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Record, Viewer, player_rng, random_command};

    use super::*;
    use crate::narration::NarratedView;

    #[test]
    fn every_event_and_refusal_has_words() {
        let (mut record, mut rng) = (Record::<FreeTable>::new(Layout::default(), 1).unwrap(), player_rng(1));
        for _ in 0..400 {
            let (seat, command) = random_command(record.game(), &mut rng).unwrap();
            record.play(seat, command).unwrap();
        }
        let NarratedView { view, log, .. } =
            NarratedView::of(rangeband_host::Witnessed::of(record.history(), Viewer::Public, usize::MAX));
        assert!(log.entries.len() > 380 && log.entries.iter().all(|entry| entry.text.ends_with('.')));
        use Refusal::*;
        let limits = [TooManyPieces, BadHeading, BadShape, BadReach, BadText, BadMat, BadTemplate, BadDice, RecordFull];
        for refusal in [
            NoSuchDie,
            BadCounters,
            BadCards,
            BadDial,
            NoDial,
            BadDeck,
            DeckEmpty,
            NoSuchCard,
            CannotRide,
            NoSuchSeat,
            NoSuchPiece,
            Locked,
            OffTheMat,
            UnknownPicture("x".into()),
        ]
        .iter()
        .chain(&limits)
        {
            assert!(FreeTable::explain(&view, refusal).text.ends_with(['.', '?']), "{refusal:?}");
        }
    }

    #[test]
    fn the_dice_are_the_games_own_and_show_what_they_rolled() {
        for (die, faces) in [(Die::Attack, rangeband_xwing::ATTACK_DIE), (Die::Defence, rangeband_xwing::DEFENCE_DIE)] {
            assert_eq!(format!("{:?}", die.faces()), format!("{faces:?}"));
        }
        for (die, &face) in Die::ALL.into_iter().flat_map(|die| die.faces().iter().map(move |face| (die, face))) {
            let DieFace { art, name } = die_face((die, face));
            assert!(art.ends_with(&name.to_lowercase()), "{art} for {name}");
        }
    }
}
