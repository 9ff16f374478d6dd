//! Where this frame's controls are, for a guide that points at them. Nothing is kept unless one listens.

use bevy_egui::egui::{Context, Id, Rect};

use crate::words;

#[derive(Clone, Debug, PartialEq)]
pub enum Beacon {
    Gold,
    Named(String),
}

#[derive(Clone, Default)]
struct Heard(Vec<(Beacon, Rect)>);

pub fn listen(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Some(Heard::default())));
}

/// What has been shown since [`listen`]. It ends the listening.
pub fn heard(ctx: &Context) -> Vec<(Beacon, Rect)> {
    ctx.data_mut(|data| data.remove_temp::<Option<Heard>>(Id::NULL)).flatten().unwrap_or_default().0
}

fn note(ctx: &Context, rect: Rect, beacon: impl FnOnce() -> Beacon) {
    ctx.data_mut(|data| {
        if let Some(heard) = data.get_temp_mut_or_default::<Option<Heard>>(Id::NULL) {
            heard.0.push((beacon(), rect));
        }
    });
}

pub fn name(ctx: &Context, rect: Rect, label: &str) {
    note(ctx, rect, || Beacon::Named(words::plain(label)));
}

pub(super) fn gold(ctx: &Context, rect: Rect) {
    note(ctx, rect, || Beacon::Gold);
}
