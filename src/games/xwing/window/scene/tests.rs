//! The scene's systems, on an `App` with no window.

use crate::playable::Playable;
use bevy::prelude::*;
use rangeband_core::Document;
use rangeband_geometry::Pose;
use rangeband_host::Host;
use rangeband_mat::{MatInput, RangeBand, Token, Tools};
use rangeband_xwing::{Piece, ShipId, Weapon, XWing};

use super::pieces::Shows;
use super::templates::{LaidFor, LaidTemplate};
use crate::games::xwing::window::Table;
use crate::games::xwing::window::preview::{Ghost, PointedAt, Preview};

const REBEL: ShipId = ShipId(0);

/// An X-wing faces a TIE 150 mm ahead. A second is 50 mm behind it, and a third is far off.
fn app() -> App {
    let tie = r#"(pilot: "academypilot")"#;
    let text = format!(
        r#"(game: "xwing", name: "Ranges", initiative: Rebel, dogfight: (),
rebel: Squad((name: "One", ships: [(pilot: "rookiepilot")])),
imperial: Squad((name: "Three", ships: [{tie}, {tie}, {tie}])),
positions: (rebel: [(x: 400, y: 300, heading: 0)],
imperial: [(x: 400, y: 490, heading: 180), (x: 400, y: 210, heading: 0), (x: 800, y: 850, heading: 0)]))"#
    );
    let record = XWing::start(&Document::parse("ranges.ron", &text).unwrap(), 1).unwrap();
    let mut app = App::new();
    app.insert_resource(Table::new(Host::new(record))).init_resource::<Preview>().init_resource::<PointedAt>();
    app.init_resource::<MatInput>().init_resource::<Tools>().add_systems(Update, super::systems());
    app
}

fn show(app: &mut App, preview: Preview) {
    app.insert_resource(preview).update();
}

fn ghost_at_speed(app: &App, speed: u8) -> Ghost {
    let view = app.world().resource::<Table>().view();
    let manoeuvre = rangeband_xwing::Manoeuvre { speed, bearing: rangeband_xwing::Bearing::Straight };
    Ghost {
        ship: REBEL,
        flight: view.forecast(REBEL, manoeuvre).unwrap().flight,
        manoeuvre: None,
        warning: None,
        escapes: false,
        draggable: false,
    }
}

/// Each ship's nearest range and its range in the arc, in the order of their ids.
fn bands(app: &mut App) -> Vec<(Option<u8>, Option<u8>)> {
    let mut pieces = app.world_mut().query::<(&Shows, &RangeBand)>();
    let band_of = |id| {
        pieces.iter(app.world()).find(|(shows, _)| shows.0 == Piece::Ship(ShipId(id))).map(|(_, &band)| band).unwrap()
    };
    (0..4).map(band_of).map(|band| (band.range(), band.range_in_arc())).collect()
}

#[test]
fn update_range_bands_measures_from_the_ship_in_focus_or_from_its_ghost() {
    let (app, measuring) = (&mut app(), Some((REBEL, Some(Weapon::Primary))));
    show(app, Preview { measuring, ..default() });
    assert_eq!(bands(app), [(None, None), (Some(2), Some(2)), (Some(1), None), (None, None)]);
    let ghost = Some(ghost_at_speed(app, 1));
    show(app, Preview { measuring, ghost, ..default() });
    assert_eq!(bands(app), [(None, None), (Some(1), Some(1)), (Some(2), None), (None, None)]);
    show(app, Preview::default());
    assert_eq!(bands(app), [(None, None); 4]);
}

#[test]
fn lay_manoeuvre_template_keeps_one_entity_at_the_front_of_the_base_while_a_move_is_previewed() {
    let app = &mut app();
    let mut templates = app.world_mut().query::<(Entity, &LaidTemplate, &Token)>();
    let laid = [1, 2].map(|speed| {
        let ghost = Some(ghost_at_speed(app, speed));
        show(app, Preview { ghost, ..default() });
        let (entity, laid, token) = templates.single(app.world()).unwrap();
        assert_eq!((laid.purpose, token.pose()), (LaidFor::Ghost(REBEL), Pose::new(400.0, 320.0, 0.0)));
        (entity, laid.template.path.length())
    });
    assert_eq!(laid, [(laid[0].0, 40.0), (laid[0].0, 80.0)]);
    show(app, Preview::default());
    assert_eq!(templates.iter(app.world()).count(), 0);
}
