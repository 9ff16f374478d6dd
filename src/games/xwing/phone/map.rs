//! The table in small, and where a ship would end on it.

use rangeband_geometry::{Point, Pose};
use rangeband_ui::theme;
use rangeband_xwing::{BAND_WIDTH, FiringArc, Flight, Ship, View};
use serde::Serialize;

use crate::games::xwing::text;
use crate::games::xwing::window::pictures;

/// Of a template's edge, and of an arc's far end.
const STEPS: u8 = 10;
const EXIT_DEPTH: f64 = 26.0;

#[derive(Serialize)]
pub struct Table {
    size: Point,
    obstacles: Vec<Obstacle>,
    ships: Vec<Miniature>,
}

#[derive(Serialize)]
struct Obstacle {
    kind: &'static str,
    outline: Vec<Point>,
}

#[derive(Serialize)]
pub struct Miniature {
    number: usize,
    pose: Pose,
    size: Point,
    art: String,
    colour: String,
}

#[derive(Serialize)]
pub struct Ghost {
    pose: Pose,
    template: Vec<Point>,
    /// Its arcs and any bullseye, out to about range 3.
    arcs: Vec<Vec<Point>>,
}

impl Obstacle {
    fn new(kind: &'static str, outline: &[Point]) -> Self {
        Self { kind, outline: outline.to_vec() }
    }
}

impl Table {
    pub fn of(view: &View) -> Self {
        let edges = view.mission.exits.iter().filter(|exit| view.is_open(exit)).flat_map(|exit| &exit.edges);
        let exits = edges.map(|&edge| view.table.strip(edge, EXIT_DEPTH)).map(|it| {
            Obstacle::new("exit", &[it.min, Point::new(it.max.x, it.min.y), it.max, Point::new(it.min.x, it.max.y)])
        });
        let rocks = view
            .asteroids
            .iter()
            .filter_map(|it| Some(Obstacle::new(text::obstacle_key(it.kind), it.outline.as_ref()?.points())));
        let objects =
            view.objects.iter().filter_map(|it| Some(Obstacle::new("object", it.shape.placed(it.pose?).points())));
        let bombs = view.bombs.iter().map(|bomb| Obstacle::new("bomb", bomb.outline.points()));
        Self {
            size: view.table.rect().max,
            obstacles: exits.chain(rocks).chain(objects).chain(bombs).collect(),
            ships: view.ships.iter().filter_map(|ship| Miniature::of(view, ship)).collect(),
        }
    }
}

impl Miniature {
    pub fn of(view: &View, ship: &Ship) -> Option<Self> {
        Some(Self {
            number: text::ship_number(ship.id),
            pose: ship.pose?,
            size: Point::new(ship.size().width(), ship.size().length()),
            art: pictures::of_ship(view, ship),
            colour: theme::colour(text::side_tone(ship.side)).to_hex(),
        })
    }
}

impl Ghost {
    pub fn of(ship: &Ship, flight: &Flight) -> Self {
        let [left, right] = flight.template.map(|template| template.edges(STEPS.into())).unwrap_or_default();
        let reach = Point::new(0.0, 3.0 * BAND_WIDTH + ship.size().length() / 2.0);
        let arcs = ship.arcs().filter(|span| span.arc == FiringArc::Front || span.turn != 0.0).map(|span| {
            let turn = |step| span.turn + span.degrees * (f64::from(step) / f64::from(STEPS) - 0.5);
            (0..=STEPS).map(|step| flight.to.turned(turn(step)).to_table(reach)).chain([flight.to.centre()]).collect()
        });
        let bullseye = ship.kind.bullseye(flight.to, 3.0 * BAND_WIDTH).map(|strip| strip.points().to_vec());
        Self {
            pose: flight.to,
            template: left.into_iter().chain(right.into_iter().rev()).collect(),
            arcs: arcs.chain(bullseye).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Document, Game, Viewer};
    use rangeband_xwing::{Bearing, Library, Manoeuvre, ScenarioFile, XWing};

    use super::*;

    #[test]
    fn a_ghost_has_its_side_arcs_and_its_bullseye() {
        let file = r#"(game: "xwing", name: "", dogfight: Some(()), asteroids: 0,
            rebel: Squad((ships: [(pilot: "trandoshanslaver")])), imperial: Squad((ships: [(pilot: "cartelbrute")])),
            positions: (rebel: [(x: 200, y: 200, heading: 0)], imperial: [(x: 600, y: 200, heading: 0)]))"#;
        let file: ScenarioFile = Document::parse("test.ron", file).unwrap().read().unwrap();
        let view = XWing::new(&file.resolve(Library::shipped()).unwrap()).unwrap().view(Viewer::Public);
        let [slaver, brute] = [0, 1]
            .map(|nth| &view.ships[nth])
            .map(|ship| Ghost::of(ship, &view.forecast(ship.id, Manoeuvre::new(Bearing::Straight, 1)).unwrap().flight));
        let rearmost = |arc: &Vec<Point>| arc.iter().filter(|it| (it.y - slaver.pose.y).abs() < 1e-6).count();
        assert_eq!(Vec::from_iter(slaver.arcs.iter().map(rearmost)), [1, 2, 2]);
        let [_, strip] = &brute.arcs[..] else { panic!("{:?}", brute.arcs) };
        assert!(strip.iter().all(|corner| ((corner.x - 600.0).abs() - 7.395).abs() < 1e-6));
    }
}
