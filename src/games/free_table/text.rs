//! The free table in words: its log, its dice and its refusals.

use rangeband_core::{Outcome, Seat};
use rangeband_free_table::{Colour, Die, Event, Face, FreeTable, Ground, Layout, Piece, PieceId, Refusal, View};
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

fn narrate_roll(log: &mut Log, dice: &[(Die, Face)]) {
    let entry = log.line(Tone::Objective, tr!("free-log-rolled", count = dice.len(), summary = roll_summary(dice)));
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
        let text = match event {
            Event::Added(added) => tr!("free-log-added", pieces = group_name(added.iter().map(|(_, piece)| piece))),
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
                tr!("free-log-flown", pieces = pieces, template = text::plain(template))
            }
            Event::Locked(ids, true) => tr!("free-log-locked", pieces = of(ids)),
            Event::Locked(ids, false) => tr!("free-log-unlocked", pieces = of(ids)),
            Event::Labelled(ids, label) if label.is_empty() => tr!("free-log-unlabelled", pieces = of(ids)),
            Event::Labelled(ids, label) => tr!("free-log-labelled", pieces = of(ids), label = text::plain(label)),
            Event::Removed(ids) => tr!("free-log-removed", pieces = of(ids)),
            Event::Spread(mat) => tr!("free-log-spread", ground = ground_key(mat.ground)),
            Event::Rolled(dice) => return narrate_roll(log, dice),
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
    use rangeband_free_table::MatSurface;

    use super::*;
    use crate::narration::NarratedView;

    #[test]
    fn every_event_and_refusal_has_words() {
        let layout = Layout { name: String::new(), mat: MatSurface::default(), pieces: Vec::new() };
        let (mut record, mut rng) = (Record::<FreeTable>::new(layout, 1).unwrap(), player_rng(1));
        for _ in 0..100 {
            let (seat, command) = random_command(record.game(), &mut rng).unwrap();
            record.play(seat, command).unwrap();
        }
        let NarratedView { view, log, .. } =
            NarratedView::of(rangeband_host::Witnessed::of(record.history(), Viewer::Public, usize::MAX));
        assert!(log.entries.len() > 90 && log.entries.iter().all(|entry| entry.text.ends_with('.')));
        use Refusal::*;
        let limits = [TooManyPieces, BadHeading, BadShape, BadReach, BadText, BadMat, BadTemplate, BadDice, RecordFull];
        for refusal in [NoSuchSeat, NoSuchPiece, Locked, OffTheMat, UnknownPicture("x".into())].iter().chain(&limits) {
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
