//! The mat: its camera, its tokens, and the hand that moves and measures them. Nothing here knows a game.
//!
//! The world is the table itself, in the game's own unit, with y up. Only [`Mat`] turns it into screen points.

mod backdrop;
mod camera;
mod collage;
pub mod effects;
mod fan;
mod hand;
pub mod marks;
mod rim;
mod ruler;
mod scrolling;
mod sketch;
mod snapshot;
mod sprites;
mod token;

use bevy::prelude::*;
pub use camera::{Mat, Surface};
pub use collage::Collage;
pub use fan::Fan;
pub use hand::{Hand, Objection};
pub use rim::Tools;
pub use sketch::Sketch;
pub use snapshot::Snapshot;
pub use sprites::{Art, Layer, to_image};
pub use token::{Footprint, Movable, RangeBand, Selected, Solid, Token, between, line_up};

use crate::window::{Draw, Pass, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<sprites::Textures>()
        .add_systems(OnEnter(Screen::Table), clear_the_table)
        .add_systems(Draw, (hand::feel_mat, camera::move_camera, hand::move_hand).chain().in_set(Pass::Hand))
        .add_systems(
            Draw,
            (
                token::place_tokens,
                token::offer_pieces,
                camera::aim_camera,
                sprites::sharpen_art,
                backdrop::sharpen_backdrop,
            )
                .chain()
                .in_set(Pass::Place),
        )
        .add_systems(
            Draw,
            (rim::outline_tokens, ruler::lay_ruler, rim::draw_rim, rim::show_tools, rim::show_objection)
                .chain()
                .in_set(Pass::Rim),
        );
}

fn clear_the_table(mut commands: Commands) {
    commands.insert_resource(Hand::default());
    commands.insert_resource(Tools::default());
    commands.insert_resource(ruler::Ruler::default());
    commands.insert_resource(backdrop::Backdrop::default());
}
