//! One square picture pasted together from others, so that a piece is a single sprite.

use std::fmt::Write;

use egui::Color32;
use rangeband_assets as assets;
use rangeband_ui::art;

use crate::Art;

/// Its origin is the piece's centre, and y runs down.
pub struct Collage {
    span: f64,
    side: f64,
    body: String,
}

impl Collage {
    /// For a piece that is `span` across at its widest, with room for this much to stick out all round.
    pub fn new(span: f64, margin: f64) -> Self {
        Self { span, side: span + 2.0 * margin, body: String::new() }
    }

    /// A colour as SVG writes it.
    pub fn ink(colour: Color32) -> String {
        colour.to_hex()[..7].to_owned()
    }

    pub fn shapes(mut self, svg: &str) -> Self {
        self.body += svg;
        self
    }

    /// Pastes a picture, as [`art::picture`] knows it, in the middle.
    pub fn paste(self, source: &str, width: f64) -> Self {
        self.place(source, width, "", Color32::WHITE)
    }

    /// `transform` is in SVG's words. What is white in the picture takes the tint.
    pub fn place(mut self, source: &str, width: f64, transform: &str, tint: Color32) -> Self {
        let svg = if source.starts_with("<svg") { Some(source) } else { assets::text(&format!("art/{source}.svg")) };
        let Some((inner, [left, top, across, down])) = svg.and_then(opened) else { return self };
        // Every file names its gradients alike.
        let (prefix, tint) = (format!("p{}", self.body.len()), Self::ink(tint));
        let inner = [" id=\"", "url(#", "href=\"#"]
            .iter()
            .fold(inner.to_owned(), |inner, mark| inner.replace(mark, &format!("{mark}{prefix}")));
        let inner = inner.replace("\"#FFF\"", "\"#FFFFFF\"").replace("#FFFFFF", &tint);
        let (scale, x, y) = (width / across, -left - across / 2.0, -top - down / 2.0);
        let _ = write!(self.body, r#"<g transform="{transform} scale({scale}) translate({x} {y})"{inner}</g>"#);
        self
    }

    /// The picture for a piece that is this far across on the table.
    pub fn finish(self, span: f64) -> Art {
        let Self { side, body, .. } = &self;
        let corner = -side / 2.0;
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{corner} {corner} {side} {side}">{body}</svg>"#
        );
        Art::new(art::named(&svg), side * span / self.span)
    }
}

/// The attributes and contents of a picture's root, and its view box.
fn opened(svg: &str) -> Option<(&str, [f64; 4])> {
    let inner = svg.split_once("<svg")?.1.rsplit_once("</svg>")?.0;
    let view_box = inner.split_once("viewBox=\"")?.1.split_once('"')?.0;
    Some((inner, Vec::from_iter(view_box.split_whitespace().filter_map(|it| it.parse().ok())).try_into().ok()?))
}
