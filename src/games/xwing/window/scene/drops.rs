//! What a drop would put on the mat, and whom it would harm.

use bevy::prelude::Res;
use egui::{Color32, Stroke};
use rangeband_geometry::{Outline, Template};
use rangeband_mat::{Canvas, Mat};
use rangeband_ui::paint;
use rangeband_ui::theme::{DANGER, GOLD, TEXT};
use rangeband_xwing::{Asteroid, AsteroidId, BAND_WIDTH, Bomb, CardRef, Effect, Landing, Manoeuvre, ShipSet, View};

use super::bombs::{draw_reach, draw_threat, mark_bases, picture};
use super::debris::obstacle_art;
use super::marks::templates::draw_cardboard;
use super::miniature::Placing;
use super::templates::cardboard;
use crate::games::xwing::window::Table;
use crate::games::xwing::window::preview::Preview;

#[derive(Default)]
pub struct DropPreview {
    pub tokens: Vec<Bomb>,
    /// They are only outlined.
    pub others: Vec<Bomb>,
    pub template: Option<(Template, Manoeuvre)>,
    pub cargo: Option<Asteroid>,
    /// The obstacles that would be shattered.
    pub shattered: Vec<AsteroidId>,
    /// The tokens may not lie there.
    pub is_barred: bool,
    /// They are in the hand of a player at a real table, so nothing is measured to them.
    pub is_by_eye: bool,
}

impl DropPreview {
    pub fn of_landing(view: &View, landing: Landing) -> Self {
        let template = view.template_of(landing).zip(landing.way.manoeuvre());
        Self { tokens: view.tokens_of(landing), template, ..Self::default() }
    }

    /// What using this card now would do.
    pub fn of_card(view: &View, card: CardRef) -> Self {
        let drops_cargo = view.abilities_of(card).iter().any(|it| it.effects().contains(&Effect::DropCargo));
        let landings = view.bomb_of(card).map(|_| view.landings(card)).unwrap_or_default();
        Self {
            others: landings.iter().skip(1).flat_map(|&it| view.tokens_of(it)).collect(),
            cargo: drops_cargo.then(|| view.cargo_of(card.ship)).flatten(),
            shattered: view.obstacles_to_shatter(card),
            ..landings.first().map(|&usual| Self::of_landing(view, usual)).unwrap_or_default()
        }
    }
}

pub fn preview_drop(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, preview: Res<Preview>) {
    let (painter, view, drop) = (mat.painter(&canvas), table.view(), &preview.drop);
    let ring = |outline: &Outline, stroke| {
        paint::dashed_outline(&painter, &mat.line(outline.points().iter().copied()), stroke)
    };
    let draw = |source: &str, width: f32, pose, opacity| {
        Placing::of(&mat, pose).paint(&painter, source, width, Color32::WHITE.gamma_multiply(opacity))
    };
    for token in &drop.others {
        let (source, width) = picture(view, token);
        draw(source, width as f32, token.pose, 0.25);
        ring(&token.outline, Stroke::new(1.2, TEXT.gamma_multiply(0.7)));
    }
    if let Some((template, manoeuvre)) = &drop.template {
        draw_cardboard(&painter, &mat, template, cardboard(None), Some(*manoeuvre).filter(|it| it.speed > 1));
    }
    for token in &drop.tokens {
        if !(drop.is_by_eye || drop.is_barred) {
            draw_threat(&painter, &mat, view, token, 0.14);
        }
        let (source, width) = picture(view, token);
        draw(source, width as f32, token.pose, 0.8);
        ring(&token.outline, Stroke::new(1.8, if drop.is_barred { DANGER } else { GOLD }));
    }
    if let Some(Asteroid { kind, shape, pose: Some(pose), outline: Some(outline), .. }) = &drop.cargo {
        let under = view.ships.iter().filter(|it| it.pose.is_some_and(|at| outline.overlaps(&it.size().base(at))));
        mark_bases(&painter, &mat, view, ShipSet::from_iter(under.map(|it| it.id)));
        let art = obstacle_art(*kind, shape);
        draw(&art.source, art.width, *pose, 0.8);
        ring(outline, Stroke::new(1.8, GOLD));
    }
    for &obstacle in &drop.shattered {
        let Some(outline) = view.asteroids.get(obstacle.index()).and_then(|it| it.outline.as_deref()) else { continue };
        if !drop.is_by_eye {
            draw_reach(&painter, &mat, outline, BAND_WIDTH, 0.14);
            mark_bases(&painter, &mat, view, view.ships_near_obstacle(obstacle));
        }
        ring(outline, Stroke::new(2.5, GOLD));
    }
}
