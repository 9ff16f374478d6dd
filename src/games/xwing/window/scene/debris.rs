//! The pictures of obstacles, and how a debris cloud is drawn from its outline.

use std::fmt::Write;
use std::sync::LazyLock;

use rangeband_geometry::{Outline, Point, Pose};
use rangeband_mat::Art;
use rangeband_ui::art;
use rangeband_xwing::{Library, ObstacleKind};

use super::bases::{asteroid_art, path, square_picture};

/// Torn plates and girders, in their own frames and about 1 across.
const SHARDS: [&[(f64, f64)]; 4] = [
    &[(-0.9, -0.5), (0.7, -0.7), (1.0, 0.1), (0.3, 0.2), (0.1, 0.7), (-0.7, 0.5)],
    &[(-1.0, -0.6), (1.0, -0.3), (-0.2, 0.8)],
    &[(-1.6, -0.2), (1.5, -0.25), (1.2, 0.2), (-1.4, 0.25)],
    &[(-0.5, -0.9), (0.5, -0.9), (1.0, 0.0), (0.2, 0.3), (0.0, 0.9), (-1.0, 0.0)],
];
const METALS: [&str; 5] = ["#C9D2E0", "#7F8CA3", "#A9B4C6", "#C07A45", "#56627A"];

pub fn obstacle_art(kind: ObstacleKind, shape: &Outline) -> Art {
    match kind {
        ObstacleKind::Asteroid => asteroid_art(shape),
        ObstacleKind::Debris => debris_art(shape),
        ObstacleKind::Cargo => Art::new("xwing/cargo", shape.bounds().max.x - shape.bounds().min.x),
    }
}

/// The pictures of the shipped obstacles, under names that are quick to look up.
pub fn shipped_obstacles() -> &'static [Art] {
    static ALL: LazyLock<Vec<Art>> = LazyLock::new(|| {
        let all = Library::shipped().obstacles.iter();
        let drawn = all.filter_map(|it| Some(obstacle_art(it.kind, &Outline::new(it.corners.clone())?)));
        let named =
            |it: Art| if it.source.starts_with('<') { Art { source: art::named(&it.source), ..it } } else { it };
        drawn.map(named).collect()
    });
    &ALL
}

/// A haze that fills the true outline, with wreckage and embers strewn through it.
fn debris_art(shape: &Outline) -> Art {
    let corners = shape.points();
    let reach = corners.iter().map(|corner| corner.length()).fold(0.0, f64::max);
    let outline = path(corners.iter().copied());
    let mut body = format!(
        r##"<radialGradient id="haze"><stop stop-color="#E8A562" stop-opacity="0.5"/><stop offset="0.6" stop-color="#8A6F66" stop-opacity="0.28"/><stop offset="1" stop-color="#5D6680" stop-opacity="0.14"/></radialGradient>
        <clipPath id="cloud"><path d="{outline}"/></clipPath><path d="{outline}" fill="url(#haze)"/><g clip-path="url(#cloud)">"##
    );
    // Steps of irrational length scatter evenly, and alike every time.
    let share = |nth: usize, step: f64| (nth as f64 * step + reach).fract();
    let spot = |nth: usize| {
        let along = share(nth, 0.618_034) * corners.len() as f64;
        let [from, to] = [0, 1].map(|next| corners[(along as usize + next) % corners.len()]);
        from.lerp(to, along.fract()) * (0.9 * share(nth, 0.754_878).sqrt())
    };
    for nth in 0..70 {
        let (Point { x, y }, ink) = (spot(nth + 100), if nth % 4 == 0 { "#FFC27A" } else { "#DDE3EE" });
        let radius = 0.25 + 0.4 * share(nth, 0.414_214);
        let _ = write!(body, r#"<circle cx="{x:.1}" cy="{:.1}" r="{radius:.2}" fill="{ink}" opacity="0.8"/>"#, -y);
    }
    for nth in (0..(0.6 * reach) as usize).rev() {
        let (Point { x, y }, size) = (spot(nth), if nth < 5 { 4.6 } else { 1.5 + 1.7 * share(nth, 0.414_214) });
        let pose = Pose::new(x, y, 360.0 * share(nth, 0.302_776));
        let shard = path(SHARDS[nth % SHARDS.len()].iter().map(|&(x, y)| pose.to_table(Point::new(x, y) * size)));
        let seam = path([-0.5, 0.4].map(|x| pose.to_table(Point::new(x, -0.1) * size)));
        let ink = METALS[nth % METALS.len()];
        let _ = write!(body, r##"<path d="{shard}{seam}" fill="{ink}" stroke="#151A28" stroke-width="0.4"/>"##);
    }
    square_picture(reach.ceil() + 1.0, &(body + "</g>"))
}
