//! Where this frame's controls are, for a guide that points at them. Nothing is kept unless one listens.

use egui::{Context, Id, Rect};
use rangeband_text as text;

#[derive(Clone, Debug, PartialEq)]
pub enum TutorialTarget {
    Gold,
    Named(String),
}

#[derive(Clone, Default)]
struct FoundTargets(Vec<(TutorialTarget, Rect)>);

pub fn listen(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Some(FoundTargets::default())));
}

/// What has been shown since [`listen`]. It ends the listening.
pub fn heard(ctx: &Context) -> Vec<(TutorialTarget, Rect)> {
    ctx.data_mut(|data| data.remove_temp::<Option<FoundTargets>>(Id::NULL)).flatten().unwrap_or_default().0
}

fn note(ctx: &Context, rect: Rect, beacon: impl FnOnce() -> TutorialTarget) {
    ctx.data_mut(|data| {
        if let Some(heard) = data.get_temp_mut_or_default::<Option<FoundTargets>>(Id::NULL) {
            heard.0.push((beacon(), rect));
        }
    });
}

pub fn name(ctx: &Context, rect: Rect, label: &str) {
    note(ctx, rect, || TutorialTarget::Named(text::plain(label)));
}

pub(crate) fn gold(ctx: &Context, rect: Rect) {
    note(ctx, rect, || TutorialTarget::Gold);
}
