//! The mat: its camera, its tokens, and dragging and measuring them. It uses Bevy and Rapier, and knows no game.
//!
//! The world is the table itself, in the game's own unit, with y up. Only [`Mat`] turns it into screen points.
//! A game lists what lies on it, and [`mirror_scene`] keeps one entity with a [`Token`] for each thing in the list.

mod backdrop;
mod camera;
mod canvas;
mod collage;
mod edge;
pub mod effects;
mod fan;
mod gauge;
mod input;
mod label_placer;
pub mod marks;
mod overlay;
mod overview;
mod plan_painter;
mod range_band;
mod ruler;
mod scene;
mod scrolling;
mod snapshot;
mod sprites;
mod token;
mod tools;
mod typed_tile;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
pub use camera::{Mat, Surface};
pub use canvas::Canvas;
pub use collage::Collage;
pub use edge::Edge;
pub use fan::{Fan, lane};
pub use gauge::{Gauge, Unit, edge_gaps};
pub use input::{MatInput, RefusedDrop};
pub use overview::{MapColour, Overview};
pub use plan_painter::PlanPainter;
pub use range_band::{Measure, RangeBand};
pub use scene::{Placed, SceneItem, mirror_scene};
pub use snapshot::Snapshot;
pub use sprites::{Art, Layer, OverMarks, paint_art_over_marks, to_image};
pub use token::{Footprint, Movable, OnMat, OwnHighlight, Selected, Solid, Token, between, line_up};
pub use tools::Tools;

/// The mat's three shares of a frame, in order. They need a [`Mat`] and a [`Canvas`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MatSet {
    /// The mouse and keys move the camera and pick up tokens.
    Input,
    /// Tokens glide to their places, and their art is redrawn at the size shown.
    Place,
    /// Highlights and the ruler are drawn, and the camera takes up what the game has asked to have in sight.
    Overlay,
}

/// Adds the mat's systems to the schedule in which egui draws.
pub fn add_systems(app: &mut App, schedule: impl ScheduleLabel) {
    let input = (
        input::read_mat_response,
        tools::read_tool_keys,
        camera::glide_camera,
        camera::move_camera,
        input::move_tokens,
    );
    let place = (
        token::place_tokens,
        token::offer_pieces,
        camera::aim_camera,
        sprites::sharpen_art,
        backdrop::sharpen_backdrop,
    );
    let overlay = (
        overlay::outline_tokens,
        ruler::lay_ruler,
        overlay::draw_border,
        overlay::show_refused_drop,
        camera::frame_action,
    );
    let systems = (
        input.chain().in_set(MatSet::Input),
        place.chain().in_set(MatSet::Place),
        overlay.chain().in_set(MatSet::Overlay),
    );
    app.init_resource::<sprites::Textures>().init_resource::<MatInput>().init_resource::<Tools>();
    app.init_resource::<ruler::Ruler>().init_resource::<backdrop::Backdrop>().add_systems(schedule, systems);
}

/// Takes everything off the mat, between games.
pub fn clear(mut commands: Commands, entities: Query<Entity, (With<OnMat>, Without<ChildOf>)>) {
    for entity in entities.iter() {
        commands.entity(entity).despawn();
    }
    commands.insert_resource(MatInput::default());
    commands.insert_resource(Tools::default());
    commands.insert_resource(ruler::Ruler::default());
    commands.insert_resource(backdrop::Backdrop::default());
}
