//! What the sheet says, and what it draws.

use super::*;

fn sheet(name: &str, count: usize) -> Sheet {
    let surface =
        Surface { size: Point::new(900.0, 600.0), bottom: Edge::North, closest: 1.0, backdrop: "", ruler: None };
    let piece = |nth: usize| SheetPiece {
        mark: nth.to_string(),
        name: name.to_owned(),
        tone: Tone::Warm,
        footprint: Footprint::rectangle(40.0, 40.0),
        pose: Pose::new(120.0 + 10.0 * nth as f64, 500.0, 270.0),
        has_heading: true,
        art: None,
    };
    let gauge = Gauge::of_surface(&surface, Unit::Millimetres, [(Edge::North, "Rebel".to_owned())]);
    let contents =
        SheetContents { unit: Unit::Millimetres, note: String::new(), pieces: (0..count).map(piece).collect() };
    Sheet { title: name.to_owned(), surface, owners: vec![(Edge::North, "Rebel".into(), Tone::Warm)], gauge, contents }
}

#[test]
fn a_piece_is_listed_with_two_distances_and_its_heading_as_printed() {
    let sheet = sheet("Wedge", 1);
    let line = || sheet.line(&sheet.contents.pieces[0]).map(|cell| cell.replace('\u{a0}', " "));
    assert_eq!(line(), ["Wedge", "100 mm · Right edge", "80 mm · Rebel edge", "90°"]);
    assert!(text::in_language(text::Language::French, line)[1].contains("droit"));
}

#[test]
fn a_name_is_printed_as_it_is_typed_and_a_long_list_makes_the_page_longer() {
    let print = |name, count| page::print(&sheet(name, count)).unwrap();
    let (plain, marked_up) = (print("a", 1), print("a</text><rect width='9999' height='9999'/>", 1));
    let inked = |page: &resvg::tiny_skia::Pixmap| page.pixels().iter().filter(|pixel| pixel.red() < 128).count();
    assert!(inked(&plain) + 1000 < inked(&marked_up) && inked(&marked_up) < plain.pixels().len() / 20);
    assert_eq!((plain.width(), plain.height()), (1654, 2339));
    assert!(print("a", 56).height() > plain.height());
}

#[test]
fn it_is_written_as_a_png_and_never_over_another_file() {
    let folder = tempfile::tempdir().unwrap();
    let (sheet, path) = (sheet("Wedge", 2), folder.path().join("set-up.png"));
    sheet.write(&path).unwrap();
    assert!(resvg::tiny_skia::Pixmap::load_png(&path).is_ok() && sheet.write(&path).is_err());
}
