//! A model's picture, the same on the mat and in the panels: its role on its side's sign, in a ring of life points.

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::sync::{LazyLock, Mutex, PoisonError};

use egui::{Color32, Painter, Pos2, Stroke, Vec2};
use rangeband_mat::{Art, Collage};
use rangeband_prisoners::{Icon, Model, Profile, Side, TerrainKind, Trait};
use rangeband_ui::theme::{DANGER, INK, hex, mix};
use rangeband_ui::{art, paint};

pub const BONE: Color32 = hex(0xF3E9D2);

/// A picture is a little wider than its base, so that the rim is smooth.
const PICTURE_WIDTH: f64 = 1.04;

pub fn role_art(profile: &Profile) -> &'static str {
    match profile.icon {
        Icon::Officer => "prisoners/role-officer",
        Icon::Independent => "prisoners/role-independent",
        Icon::Melee => "prisoners/role-melee",
        Icon::Guard => "prisoners/role-guard",
        Icon::Missile => "prisoners/role-missile",
        Icon::Beast => "prisoners/role-beast",
        Icon::Brute => "prisoners/role-brute",
        Icon::Minion => "prisoners/role-minion",
    }
}

/// By its traits, so that a player's own kind gets a fitting picture too.
pub fn terrain_art(kind: &TerrainKind) -> &'static str {
    match [Trait::Impassable, Trait::Opaque, Trait::Difficult, Trait::Cover].map(|what| kind.is(what)) {
        [_, true, ..] => "prisoners/terrain-boulder",
        [true, ..] => "prisoners/terrain-pit",
        [.., true, true] => "prisoners/terrain-rubble",
        [.., true, false] => "prisoners/terrain-mire",
        _ => "prisoners/terrain-bone-field",
    }
}

#[derive(Clone, Copy)]
pub struct Miniature<'a> {
    pub profile: &'a Profile,
    pub side: Side,
    pub life: u8,
    /// It has acted, or is out of the game.
    pub spent: bool,
    /// Its Slow weapon has been fired.
    pub unloaded: bool,
}

impl<'a> Miniature<'a> {
    pub fn of(model: &'a Model) -> Self {
        let unloaded = model.profile.ranged.is_some() && !model.loaded;
        Self { profile: &model.profile, side: model.side, life: model.life, spent: false, unloaded }
    }

    pub fn spent(self, spent: bool) -> Self {
        Self { spent, ..self }
    }

    /// For a base of this radius on the table.
    pub fn art(self, radius: f64) -> Art {
        static DRAWN: LazyLock<Mutex<HashMap<Look, String>>> = LazyLock::new(Mutex::default);
        // More notches than this would blur into a plain ring.
        let notches = self.profile.life.clamp(1, 20);
        let full = (u32::from(self.life) * u32::from(notches)).div_ceil(self.profile.life.max(1).into());
        let look =
            Look { role: role_art(self.profile), is_south: self.side == Side::South, notches, full, spent: self.spent };
        let mut drawn = DRAWN.lock().unwrap_or_else(PoisonError::into_inner);
        Art::new(drawn.entry(look).or_insert_with(|| look.picture()).clone(), 2.0 * radius * PICTURE_WIDTH)
    }

    /// For the panels.
    pub fn draw(self, painter: &Painter, centre: Pos2, radius: f32) {
        let art = self.art(radius.into());
        art::draw(painter, &art.source, centre, art.width);
        self.mark_unloaded(painter, centre, radius);
    }

    pub fn mark_unloaded(self, painter: &Painter, centre: Pos2, radius: f32) {
        if self.unloaded {
            let at = centre + Vec2::angled(-TAU / 8.0) * (radius + 1.0);
            painter.circle(at, 7.0, DANGER, Stroke::new(1.0, INK));
            paint::icon(painter, at, egui_phosphor::regular::ARROW_CLOCKWISE, 11.0, INK);
        }
    }
}

/// All that a miniature's picture depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Look {
    role: &'static str,
    is_south: bool,
    notches: u8,
    full: u32,
    spent: bool,
}

impl Look {
    fn picture(self) -> String {
        let (ink, step) = (Collage::ink(INK), TAU / f32::from(self.notches));
        let lit = if self.spent { mix(BONE, INK, 0.35) } else { BONE };
        let mut base = format!(r#"<circle r="50" fill="{ink}"/>"#);
        for notch in 0..self.notches {
            let corner = |part: u8| {
                let angle = step * f32::from(notch) + 0.04 + (step - 0.08) * f32::from(part) / 24.0;
                let Vec2 { x, y } = Vec2::angled(angle - TAU / 4.0) * 43.25;
                format!("{x},{y} ")
            };
            let (points, colour) = (
                String::from_iter((0..=24).map(corner)),
                if u32::from(notch) < self.full { lit } else { mix(INK, BONE, 0.14) },
            );
            base += &format!(
                r#"<polyline points="{points}" fill="none" stroke="{}" stroke-width="7.5"/>"#,
                Collage::ink(colour)
            );
        }
        let sign = if self.is_south { "prisoners/side-cool" } else { "prisoners/side-warm" };
        let collage = Collage::new(100.0, 50.0 * (PICTURE_WIDTH - 1.0)).shapes(&base).paste(sign, 78.0);
        let shade = format!(r#"<circle r="39.4" fill="{ink}" opacity="0.62"/>"#);
        let (collage, role_ink) = if self.spent { (collage.shapes(&shade), BONE) } else { (collage, INK) };
        collage.place(self.role, 53.0, "", role_ink).finish(100.0).source
    }
}
