//! X-Wing's manoeuvre templates and barrel rolls, for any piece on the free table.

use rangeband_geometry::{Path, Point, Pose, Template};
use rangeband_text::tr;
use rangeband_xwing::{Bearing, Manoeuvre, RollTemplate, Size};

use crate::games::free_table::export::TemplateTool;
use crate::games::xwing::text;
use crate::games::xwing::window::panels::decide::bearing_art;

const TEMPLATE_WIDTH: f64 = 20.0;
/// The straight 1, which a barrel roll uses.
const ROLL_LENGTH: f64 = 40.0;
/// Each bearing's word in a dial's ids, and its column. The barrel rolls have columns 0 and 10.
const BEARINGS: [(Bearing, &str, u8); 14] = [
    (Bearing::TallonLeft, "tallon-left", 1),
    (Bearing::SegnorLeft, "segnor-left", 2),
    (Bearing::TurnLeft, "turn-left", 3),
    (Bearing::BankLeft, "bank-left", 4),
    (Bearing::Straight, "straight", 5),
    (Bearing::Stop, "stop", 5),
    (Bearing::BankRight, "bank-right", 6),
    (Bearing::TurnRight, "turn-right", 7),
    (Bearing::SegnorRight, "segnor-right", 8),
    (Bearing::TallonRight, "tallon-right", 9),
    (Bearing::Koiogran, "koiogran", 11),
    (Bearing::ReverseLeft, "reverse-left", 12),
    (Bearing::Reverse, "reverse", 13),
    (Bearing::ReverseRight, "reverse-right", 14),
];

/// Such as `bank-left-2`.
pub fn id_of(Manoeuvre { bearing, speed }: Manoeuvre) -> String {
    format!("{}-{speed}", BEARINGS.iter().find(|it| it.0 == bearing).map_or("", |it| it.1))
}

pub fn all() -> Vec<TemplateTool> {
    let manoeuvres = BEARINGS
        .into_iter()
        .flat_map(|(bearing, _, column)| (0..=5).filter_map(move |speed| tool(Manoeuvre::new(bearing, speed), column)));
    let rolls = (0..3).flat_map(|place| [barrel_roll(-1.0, place, 0), barrel_roll(1.0, place, 10)]);
    let others = [RollTemplate::Long, RollTemplate::Forward, RollTemplate::Backward];
    let others = others.into_iter().flat_map(|it| [other_roll(-1.0, it, 0), other_roll(1.0, it, 10)]);
    manoeuvres.chain(rolls).chain(others).collect()
}

fn tool(manoeuvre: Manoeuvre, column: u8) -> Option<TemplateTool> {
    let Manoeuvre { bearing, speed } = manoeuvre;
    (manoeuvre.path().is_some() || manoeuvre == Manoeuvre::new(Bearing::Stop, 0)).then(|| TemplateTool {
        id: id_of(manoeuvre),
        name: text::manoeuvre_name(manoeuvre),
        sign: (bearing_art(bearing), 0.0),
        speed: Some(speed),
        cell: (column, speed),
        is_common: bearing <= Bearing::Koiogran,
        lay: Box::new(move |pose, size| manoeuvre.lay(pose, size.y)),
    })
}

/// `aside` is -1 to the left and 1 to the right. `place` is 0 as far forward as it goes, 1 level and 2 as far back.
fn barrel_roll(aside: f64, place: u8, column: u8) -> TemplateTool {
    let ahead = 1.0 - f64::from(place);
    let lay = Box::new(move |pose: Pose, size: Point| {
        // A large base lays the template side on.
        let is_large = size.x >= Size::Large.length();
        let (length, width) = if is_large { (TEMPLATE_WIDTH, ROLL_LENGTH) } else { (ROLL_LENGTH, TEMPLATE_WIDTH) };
        let offset = ahead * size.y / 2.0;
        let start = pose.then(Pose::new(aside * size.x / 2.0, offset / 2.0, aside * 90.0));
        let end = pose.then(Pose::new(aside * (size.x + length), offset, 0.0));
        Some((Template { start, path: Path::Straight { length }, width }, end))
    });
    let name = tr!("free-barrel-roll", flank = if aside < 0.0 { "left" } else { "right" }, place = place);
    let sign = (bearing_art(Bearing::Straight), (aside * (90.0 - 30.0 * ahead)) as f32);
    TemplateTool {
        id: format!("roll-{column}-{place}"),
        name,
        sign,
        speed: None,
        cell: (column, 3 - place),
        is_common: true,
        lay,
    }
}

/// A roll along the straight 2 or a bank, from the middle of the base's side (X-L20).
fn other_roll(aside: f64, template: RollTemplate, column: u8) -> TemplateTool {
    let bank = |way: f64| Manoeuvre::new(if way < 0.0 { Bearing::BankLeft } else { Bearing::BankRight }, 1);
    let (manoeuvre, key, row) = match template {
        RollTemplate::Long => (Manoeuvre::new(Bearing::Straight, 2), "long", 5),
        RollTemplate::Forward => (bank(-aside), "forward", 4),
        RollTemplate::Backward => (bank(aside), "backward", 0),
    };
    let lay = Box::new(move |pose: Pose, size: Point| {
        let (start, path) = (pose.then(Pose::new(aside * size.x / 2.0, 0.0, aside * 90.0)), manoeuvre.path()?);
        let end = start.then(path.at(path.length())).then(Pose::new(0.0, size.x / 2.0, -aside * 90.0));
        Some((Template { start, path, width: TEMPLATE_WIDTH }, end))
    });
    let roll = tr!("free-barrel-roll", flank = if aside < 0.0 { "left" } else { "right" }, place = 1);
    let art = if template == RollTemplate::Long { "cards/boost" } else { bearing_art(manoeuvre.bearing) };
    TemplateTool {
        id: format!("roll-{column}-{key}"),
        name: tr!("xwing-option-other-roll", roll = roll, template = key),
        sign: (art, (aside * 90.0) as f32),
        speed: None,
        cell: (column, row),
        is_common: true,
        lay,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn templates_end_where_the_rules_put_a_base() {
        let end = |name: &str, side: f64| {
            let tool = all().into_iter().find(|tool| tool.name == name).unwrap();
            (tool.lay)(Pose::default(), Point::new(side, side)).unwrap().1
        };
        assert_eq!(end("straight 2", 40.0), Pose::new(0.0, 120.0, 0.0));
        assert_eq!(end("Koiogran turn 3", 80.0), Pose::new(0.0, 200.0, 180.0));
        assert_eq!(end("left turn 1", 40.0), Pose::new(-55.0, 55.0, 270.0));
        assert_eq!(end("barrel roll left, far", 40.0), Pose::new(-120.0, 0.0, 0.0));
        let banked = end("barrel roll right, curving ahead", 40.0);
        assert!(banked.heading == 315.0 && banked.centre().x > 80.0 && banked.centre().y > 20.0, "{banked:?}");
        assert_eq!(end("barrel roll left", 40.0), Pose::new(-80.0, 0.0, 0.0));
        assert_eq!(end("barrel roll right and forward", 80.0), Pose::new(100.0, 40.0, 0.0));
    }
}
