//! The free table's commands, limits, measures and files.

use rangeband_core::{Document, FILE_SIZE_LIMIT, Game, Loaded, Record, Seat, Viewer, player_rng, random_command};
use rangeband_free_table::limits::{LONGEST_TEXT, MOST_CORNERS, MOST_DICE, MOST_PIECES};
use rangeband_free_table::{
    Command, Die, Event, Face, Flight, FreeTable, Ground, Layout, MatSurface, Piece, PieceId, Pool, Reach, Refusal,
    Shape, View,
};
use rangeband_geometry::{Circle, Path, Point, Pose, Template};

const SEAT: Seat = Seat(0);
const FIRST: PieceId = PieceId(0);

fn ship(x: f64, y: f64) -> Piece {
    let plain = Piece::new("X-wing", "ships/xwing", Shape::square(40.0));
    Piece { pose: Pose::new(x, y, 0.0), reach: Reach::Front(90.0), ..plain }
}

fn table(pieces: Vec<Piece>, seed: u64) -> Record<FreeTable> {
    Record::new(Layout { name: "Test".into(), pieces, ..Layout::default() }, seed).unwrap()
}

fn view(record: &Record<FreeTable>) -> View {
    record.game().view(Viewer::Public)
}

#[test]
fn random_play_can_be_undone_redrawn_and_reloaded() {
    for seed in 0..10 {
        let (mut record, mut rng) = (table(vec![ship(100.0, 100.0)], seed), player_rng(seed));
        for _ in 0..200 {
            let (before, (seat, command)) = (record.game().clone(), random_command(record.game(), &mut rng).unwrap());
            let step = record.play(seat, command.clone()).unwrap().clone();
            assert!(record.undo());
            assert_eq!(record.game(), &before, "seed {seed}");
            assert_eq!(record.play(seat, command), Ok(&step), "seed {seed}: undo does not roll again");
        }
        assert_eq!(record.history().view(Viewer::Public, usize::MAX), view(&record), "seed {seed}");
        assert_eq!(view(&record).pieces.iter().count(), view(&record).pieces.count());
        let loaded = Loaded::<FreeTable>::from_save("save", &record.to_save()).unwrap();
        assert_eq!((loaded.save_faults, loaded.record.game()), (Vec::new(), record.game()), "seed {seed}");
    }
}

#[test]
fn what_breaks_a_limit_is_refused_and_changes_nothing() {
    let mut record = table(vec![ship(800.0, 100.0), Piece { locked: true, ..ship(200.0, 100.0) }], 0);
    let (before, spot) = (record.game().clone(), Pose::new(5.0, 5.0, 0.0));
    let add = |change: fn(&mut Piece)| {
        let mut piece = ship(5.0, 5.0);
        change(&mut piece);
        Command::Add(vec![ship(9.0, 9.0), piece])
    };
    let template = Template { start: spot, path: Path::Curve { radius: f64::NAN, degrees: 45.0 }, width: 20.0 };
    let flights = vec![Flight { piece: FIRST, template, to: spot, bumped: false }];
    for (command, refusal) in [
        (add(|it| it.picture = "<svg/>".into()), Refusal::UnknownPicture("<svg/>".into())),
        (add(|it| it.shape = Shape::Disc { diameter: -1.0 }), Refusal::BadShape),
        (add(|it| it.shape = Shape::square(f64::INFINITY)), Refusal::BadShape),
        (add(|it| it.shape = Shape::Outline(vec![Point::new(9.0, 9.0); 3])), Refusal::BadShape),
        (add(|it| it.reach = Reach::Front(0.0)), Refusal::BadReach),
        (add(|it| it.name = "a\x1b[2J".into()), Refusal::BadText),
        (add(|it| it.pose.heading = f64::NAN), Refusal::BadHeading),
        (Command::Add(vec![ship(5.0, 5.0); MOST_PIECES - 1]), Refusal::TooManyPieces),
        (Command::Move(vec![(FIRST, Pose::new(f64::NAN, 5.0, 0.0))]), Refusal::OffTheMat),
        (Command::Move(vec![(FIRST, spot), (PieceId(1), spot)]), Refusal::Locked),
        (Command::Move(Vec::new()), Refusal::NoSuchPiece),
        (Command::Fly { template: String::new(), flights }, Refusal::BadTemplate),
        (Command::Remove(vec![PieceId(1)]), Refusal::Locked),
        (Command::Lock(vec![PieceId(u16::MAX)], true), Refusal::NoSuchPiece),
        (Command::Label(vec![FIRST], "x".repeat(LONGEST_TEXT + 1)), Refusal::BadText),
        (Command::Spread(MatSurface::usual(Ground::Earth)), Refusal::OffTheMat),
        (Command::Spread(MatSurface { width: 0.0, ..MatSurface::default() }), Refusal::BadMat),
        (Command::Roll(Pool([0; 3])), Refusal::BadDice),
        (Command::Roll(Pool([1, MOST_DICE + 1, 0])), Refusal::BadDice),
    ] {
        assert_eq!(record.play(SEAT, command).err(), Some(refusal));
        assert_eq!(record.game(), &before);
    }
    assert_eq!(record.play(Seat(1), Command::Roll(Pool([1; 3]))).err(), Some(Refusal::NoSuchSeat));
}

#[test]
fn an_event_from_a_damaged_save_is_passed_over() {
    let before = view(&table(vec![ship(100.0, 100.0)], 0));
    for event in [
        Event::Added(vec![(PieceId(u16::MAX), ship(5.0, 5.0))]),
        Event::Moved(vec![(FIRST, Pose::new(f64::INFINITY, 0.0, 0.0))]),
        Event::Removed(vec![PieceId(7)]),
        Event::Rolled(vec![(Die::Six, Face::Pips(0))]),
    ] {
        let mut shown = before.clone();
        FreeTable::show(&mut shown, &event);
        assert_eq!(shown, before, "{event:?}");
    }
}

#[test]
fn a_full_record_still_fits_in_a_file() {
    let rim = Circle::new(Point::default(), 100.0 / 3.0);
    let corners = (0..MOST_CORNERS).map(|step| rim.rim_at(step as f64 * 7.3 + 0.1)).collect();
    let text = "\u{10FFFF}".repeat(LONGEST_TEXT);
    let wordy = Piece { name: text.clone(), label: text, shape: Shape::Outline(corners), ..ship(1.0 / 3.0, 2.0 / 3.0) };
    let mut record = table(Vec::new(), 0);
    let refusal = loop {
        if let Err(refusal) = record.play(SEAT, Command::Add(vec![wordy.clone(); 50])) {
            break refusal;
        }
        record.play(SEAT, Command::Remove((0..50).map(PieceId).collect())).unwrap();
    };
    assert_eq!(refusal, Refusal::RecordFull);
    assert!((FILE_SIZE_LIMIT / 2..FILE_SIZE_LIMIT).contains(&record.to_save().len()));
}

#[test]
fn bands_and_arcs_are_measured_from_edge_to_edge() {
    let (own, aside) = (ship(100.0, 100.0), ship(300.0, 100.0));
    assert_eq!((own.gap(&aside), own.gap_in_arc(&aside)), (160.0, None));
    assert_eq!(own.gap_in_arc(&ship(100.0, 250.0)), Some(110.0));
    let disc = Piece { shape: Shape::Disc { diameter: 30.0 }, ..ship(100.0, 200.0) };
    assert_eq!((own.gap(&disc), disc.gap(&own)), (65.0, 65.0));
    for heading in 0..360 {
        let at = own.pose.to_table(own.shape.beyond(heading.into(), 200.0));
        let dot = Piece { shape: Shape::Disc { diameter: 2.0 }, ..ship(at.x, at.y) };
        assert!((own.gap(&dot) - 199.0).abs() < 1e-3, "{heading}");
    }
}

#[test]
fn a_file_forgives_letter_case_and_has_every_fault_placed() {
    let text = r#"(game: "free-table", name: "Mine", pieces: [
        (name: "A", picture: " Ships/XWing", shape: Disc(diameter: 40), pose: (x: 5, y: 5, heading: 0)),
        (name: "B", picture: "ships/xwign", shape: Disc(diameter: 40), pose: (x: 5, y: 5, heading: 0)),
        (name: "C", picture: "ships/xwing", shape: Disc(diameter: 0), pose: (x: -5, y: 5, heading: 0)),
    ])"#;
    let file = Document::parse("mine.ron", text).unwrap();
    let faults = Layout::read(&file).unwrap_err().0;
    let found = Vec::from_iter(faults.iter().map(|fault| (fault.place.unwrap().line, fault.cause.message)));
    assert_eq!(found, [(3, "free-no-picture"), (4, "free-no-shape"), (4, "free-no-off-mat")]);
    assert_eq!(faults[0].cause.nearest.as_deref(), Some("ships/xwing"));
}

#[test]
fn the_manuals_example_opens() {
    let manual = include_str!("../../../docs/reference/free-table-scenarios.md");
    let (example, _) = manual.split_once("```ron").unwrap().1.split_once("```").unwrap();
    let layout = Layout::read(&Document::parse("manual", example).unwrap()).unwrap();
    assert_eq!(FreeTable::new(&layout).unwrap().view(Viewer::Public).pieces.count(), 2);
}
