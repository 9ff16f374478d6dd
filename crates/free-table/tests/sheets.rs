//! Tokens that ride, bumps, sheets, decks and changes to a roll.

use std::sync::Arc;

use rangeband_core::{Document, Game, Loaded, Record, Seat, Viewer};
use rangeband_free_table::limits::{HIGHEST_COUNT, MOST_DICE};
use rangeband_free_table::{
    Card, CardState, Colour, Command, Counter, Dealt, Deck, DeckChange, Die, Event, Face, Flight, FreeTable, Layout,
    Piece, PieceId, Pool, Refusal, Shape, Sheet, SheetChange, View,
};
use rangeband_geometry::{Path, Pose, Template};

const SEAT: Seat = Seat(0);
const SHIP: PieceId = PieceId(0);
const SECOND: PieceId = PieceId(1);

fn ship(x: f64, y: f64) -> Piece {
    let sheet = Arc::new(Sheet { counters: vec![Counter::new("hull", 3, 3)], ..Sheet::default() });
    Piece { pose: Pose::new(x, y, 0.0), sheet, ..Piece::new("X-wing", "ships/xwing", Shape::square(40.0)) }
}

fn token(x: f64, y: f64, rides: Option<PieceId>) -> Piece {
    Piece { pose: Pose::new(x, y, 0.0), rides, ..Piece::new("Focus", "xwing/focus", Shape::Disc { diameter: 20.0 }) }
}

/// With a deck of three cards, two of them alike.
fn table(pieces: Vec<Piece>) -> Record<FreeTable> {
    let cards =
        [(2, "Fire"), (1, "Leak")].map(|(copies, name)| (copies, Card { name: name.into(), ..Card::default() }));
    let (name, counter) = ("Damage".into(), "hull".into());
    let deck =
        Deck { name, colour: Colour::Plain, counter, cards: cards.into(), dealt: Vec::new(), discards: Vec::new() };
    Record::new(Layout { pieces, decks: vec![deck], ..Layout::default() }, 7).unwrap()
}

fn play(record: &mut Record<FreeTable>, command: Command) -> View {
    record.play(SEAT, command).unwrap();
    record.game().view(Viewer::Public)
}

fn straight(piece: PieceId, from: Pose, length: f64, turn: f64) -> Flight {
    let template = Template::ahead_of(from, 40.0, Path::Straight { length }, 20.0);
    Flight { piece, template, to: template.base_at(template.full_progress(40.0), 40.0).turned(turn), bumped: false }
}

#[track_caller]
fn assert_at(pose: Pose, [x, y, heading]: [f64; 3]) {
    assert!((pose.x - x).abs() + (pose.y - y).abs() + (pose.heading - heading).abs() < 0.01, "{pose:?}");
}

#[test]
fn a_token_rides_when_its_figure_is_moved_turned_or_flown_and_goes_when_that_does() {
    let record = &mut table(vec![ship(100.0, 100.0), token(131.0, 100.0, Some(SHIP)), token(69.0, 100.0, None)]);
    let turned = Pose::new(200.0, 200.0, 90.0);
    assert_at(play(record, Command::Move(vec![(SHIP, turned)])).pieces.get(SECOND).unwrap().pose, [200.0, 169.0, 0.0]);
    let view = play(record, Command::Fly { template: String::new(), flights: vec![straight(SHIP, turned, 40.0, 0.0)] });
    assert_at(view.pieces.get(SECOND).unwrap().pose, [280.0, 169.0, 0.0]);
    assert_at(view.pieces.get(PieceId(2)).unwrap().pose, [69.0, 100.0, 0.0]);
    let cornered = play(record, Command::Move(vec![(SHIP, Pose::new(0.0, 0.0, 90.0))]));
    assert_at(cornered.pieces.get(SECOND).unwrap().pose, [0.0, 0.0, 0.0]);
    assert_eq!(play(record, Command::Remove(vec![SHIP])).pieces.count(), 1);
}

#[test]
fn a_locked_token_stays_and_does_not_ride_with_the_next_piece_that_gets_its_figures_id() {
    let record = &mut table(vec![ship(100.0, 100.0), Piece { locked: true, ..token(131.0, 100.0, Some(SHIP)) }]);
    play(record, Command::Move(vec![(SHIP, Pose::new(300.0, 300.0, 0.0))]));
    let left = play(record, Command::Remove(vec![SHIP])).pieces.get(SECOND).unwrap().clone();
    assert_eq!((left.pose.x, left.rides), (131.0, None));
}

#[test]
fn a_bump_backs_along_the_template_past_every_figure_and_drops_the_final_turn() {
    let view = table(vec![ship(100.0, 100.0), ship(100.0, 260.0), ship(100.0, 200.0), token(100.0, 160.0, None)]);
    let mut flights = [straight(SHIP, Pose::new(100.0, 100.0, 0.0), 120.0, 180.0)];
    view.game().view(Viewer::Public).bump(&mut flights);
    assert_at(flights[0].to, [100.0, 160.0, 0.0]);
    assert!(flights[0].bumped);
}

#[test]
fn a_bump_on_a_curve_ends_on_the_template_and_touching() {
    let (from, path) = (Pose::new(100.0, 100.0, 0.0), Path::Curve { radius: 90.0, degrees: 90.0 });
    let template = Template::ahead_of(from, 40.0, path, 20.0);
    let mut flights = [Flight { piece: SHIP, template, to: Pose::new(210.0, 210.0, 90.0), bumped: false }];
    let blocker = ship(215.0, 215.0);
    table(vec![ship(100.0, 100.0), blocker.clone()]).game().view(Viewer::Public).bump(&mut flights);
    let ended = Piece { pose: flights[0].to, ..ship(0.0, 0.0) };
    assert!(!ended.overlaps(&blocker) && ended.gap(&blocker) < 0.01 && (45.0..90.0).contains(&ended.pose.heading));
}

#[test]
fn a_column_flies_without_bumping_itself() {
    let poses = [100.0, 180.0].map(|y| Pose::new(100.0, y, 0.0));
    let mut flights = [straight(SHIP, poses[0], 40.0, 0.0), straight(SECOND, poses[1], 40.0, 0.0)];
    table(vec![ship(100.0, 100.0), ship(100.0, 180.0)]).game().view(Viewer::Public).bump(&mut flights);
    assert!(flights.iter().all(|flight| !flight.bumped));
}

#[test]
fn a_deck_deals_each_copy_once_until_its_discards_are_shuffled_back() {
    let record = &mut table(vec![ship(100.0, 100.0), ship(200.0, 100.0)]);
    let deal = |piece| Command::Deal { deck: 0, piece, face_up: false };
    let hull = |view: &View| view.pieces.get(SHIP).unwrap().sheet.counter("hull").unwrap().value;
    let first = play(record, deal(SHIP)).decks[0].dealt[0].card;
    assert!(record.undo());
    assert_eq!(play(record, Command::Deal { deck: 0, piece: SHIP, face_up: true }).decks[0].dealt[0].card, first);
    play(record, deal(SHIP));
    let view = play(record, deal(SECOND));
    let mut cards = Vec::from_iter(view.decks[0].dealt.iter().map(|dealt| dealt.card));
    cards.sort_unstable();
    assert_eq!((cards, hull(&view)), (vec![0, 0, 1], 1));
    assert_eq!(record.play(SEAT, deal(SHIP)).err(), Some(Refusal::DeckEmpty));

    assert_eq!(hull(&play(record, Command::Deck(0, DeckChange::Discard(0)))), 2);
    assert_eq!(play(record, Command::Remove(vec![SECOND])).decks[0].discards.len(), 2);
    assert_eq!(play(record, Command::Deck(0, DeckChange::Reshuffle)).decks[0].left().count(), 2);
}

#[test]
fn dice_are_added_among_their_kind_and_only_those_that_are_named_change() {
    let record = &mut table(Vec::new());
    play(record, Command::Roll(Pool([1, 1, 0])));
    play(record, Command::RollMore(Pool([1, 0, 0])));
    let turned = play(record, Command::TurnDice(vec![(0, Face::Crit), (2, Face::Evade)])).last_roll;
    assert_eq!(
        (turned[0], turned[1].0, turned[2]),
        ((Die::Attack, Face::Crit), Die::Attack, (Die::Defence, Face::Evade))
    );
    let rerolled = play(record, Command::Reroll(vec![1])).last_roll;
    assert_eq!((rerolled[0], rerolled[2]), (turned[0], turned[2]));
    assert!(record.undo());
    assert_eq!(play(record, Command::Reroll(vec![1])).last_roll, rerolled);
}

#[test]
fn what_does_not_fit_the_table_is_refused_or_passed_over() {
    let record = &mut table(vec![ship(100.0, 100.0), token(300.0, 300.0, None)]);
    let (view, spot) = (play(record, Command::Roll(Pool([MOST_DICE, 0, 0]))), Pose::new(5.0, 5.0, 0.0));
    let count = |name: &str, value| Command::Change(SHIP, SheetChange::Counter(name.into(), value));
    for (command, refusal) in [
        (Command::Put(vec![(SHIP, spot, Some(SECOND))]), Refusal::CannotRide),
        (Command::Put(vec![(SECOND, spot, Some(SECOND))]), Refusal::CannotRide),
        (Command::Add(vec![token(5.0, 5.0, Some(PieceId(9)))]), Refusal::CannotRide),
        (count("hull", Some(HIGHEST_COUNT + 1)), Refusal::BadCounters),
        (count("a\nb", Some(1)), Refusal::BadCounters),
        (count("fuel", None), Refusal::BadCounters),
        (Command::Change(SHIP, SheetChange::Card(0, CardState::Flipped)), Refusal::NoSuchCard),
        (Command::Reveal(vec![SHIP]), Refusal::NoDial),
        (Command::Deal { deck: 1, piece: SHIP, face_up: true }, Refusal::NoSuchCard),
        (Command::Deal { deck: 0, piece: PieceId(9), face_up: true }, Refusal::NoSuchPiece),
        (Command::Deck(0, DeckChange::TurnOver(0)), Refusal::NoSuchCard),
        (Command::RollMore(Pool([1, 0, 0])), Refusal::BadDice),
        (Command::Reroll(vec![MOST_DICE]), Refusal::NoSuchDie),
        (Command::Reroll(Vec::new()), Refusal::NoSuchDie),
        (Command::TurnDice(vec![(0, Face::Evade)]), Refusal::NoSuchDie),
    ] {
        assert_eq!(record.play(SEAT, command).err(), Some(refusal));
        assert_eq!(record.game().view(Viewer::Public), view);
    }
    assert_eq!(view.after(&Event::Dealt(0, Dealt { card: 2, piece: SHIP, face_up: true })), view);
}

#[test]
fn faults_in_a_sheet_a_rider_and_a_deck_are_placed() {
    let text = r#"(game: "free-table", name: "Mine", pieces: [
        (name: "A", picture: "ships/xwing", shape: Disc(diameter: 40), pose: (x: 5, y: 5, heading: 0), sheet: (
            counters: [(name: "hull", value: 100)])),
        (name: "B", picture: "xwing/focus", shape: Disc(diameter: 20), pose: (x: 5, y: 5, heading: 0), rides: 1),
    ], decks: [
        (name: "D", cards: [(1, (name: "Fire"))], discards: [0, 0]),
    ])"#;
    let faults = Layout::read(&Document::parse("mine.ron", text).unwrap()).unwrap_err().0;
    let found = Vec::from_iter(faults.iter().map(|fault| (fault.place.unwrap().line, fault.cause.message)));
    assert_eq!(found, [(3, "free-no-counters"), (4, "free-no-riding"), (6, "free-no-card")]);
}

#[test]
fn a_save_of_the_first_format_replays_and_is_written_again_with_the_same_steps() {
    let save = include_str!("../../../tests/saves/format-1/free-table.ron");
    let loaded = Loaded::<FreeTable>::from_save("sample", save).unwrap();
    assert_eq!(loaded.save_faults, Vec::new());
    assert_eq!(loaded.record.to_save(), save.replace("save_format: 1", "save_format: 3"));
}

#[test]
fn the_references_example_of_a_sheet_opens() {
    let reference = include_str!("../../../docs/reference/free-table-scenarios.md");
    let (example, _) = reference.rsplit_once("```ron").unwrap().1.split_once("```").unwrap();
    let view = FreeTable::new(&Layout::read(&Document::parse("reference", example).unwrap()).unwrap())
        .unwrap()
        .view(Viewer::Public);
    assert_eq!((view.riders(SHIP).count(), view.dealt_to(SHIP).count(), view.decks[0].left().count()), (1, 1, 5));
}

#[test]
fn the_sample_with_two_squads_opens_as_it_was_left() {
    let save = include_str!("../../../tests/saves/format-3/free-table-forces.ron");
    let loaded = Loaded::<FreeTable>::from_save("sample", save).unwrap();
    let view = loaded.record.game().view(Viewer::Public);
    let (luke, howlrunner) = (view.pieces.get(SHIP).unwrap(), view.pieces.get(PieceId(4)).unwrap());
    assert_eq!((loaded.save_faults, view.riders(SHIP).count(), view.dealt_to(SHIP).count()), (Vec::new(), 2, 1));
    assert_eq!(
        Vec::from_iter(luke.sheet.cards.iter().map(|card| card.state)),
        [CardState::Flipped, CardState::Discarded]
    );
    assert!(howlrunner.sheet.dial.as_ref().is_some_and(|dial| dial.template == "turn-left-1" && !dial.face_up));
}
