//! The dock while the game has nothing to ask: during playback, behind the curtain, and at the end.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Modifiers};
use egui_phosphor::regular as icon;

use super::{Staged, Table};
use crate::overlay::frame::Prompt;
use crate::overlay::{Button, Frame, seats};
use crate::window::Canvas;
use crate::words::say;

pub fn show_idle_dock<G: Staged>(
    canvas: Res<Canvas>,
    mut frame: ResMut<Frame>,
    mut table: ResMut<Table<G>>,
    mut commands: Commands,
) {
    let ui = canvas.ui("dock");
    if let Some(review) = table.review.take() {
        review.show(&mut commands, &canvas, &mut frame, &mut table);
    } else if table.is_playing_back() || table.host.seat().is_none() && table.record().game().outcome().is_none() {
        frame.dock(&ui, &onlookers_prompt(&table), 0.0);
        let on_mat = |input: &egui::InputState| {
            input.pointer.primary_clicked() && input.pointer.interact_pos().is_some_and(|at| frame.mat.contains(at))
        };
        let keyed = [Key::Enter, Key::Escape].into_iter().any(|key| canvas.pressed(Modifiers::NONE, key));
        let (paused, skipped) = show_pace_buttons(&ui, &frame, &table);
        table.computers.paused ^= paused;
        table.computers.hurried = !paused && table.computers.hurried
            || (skipped || keyed && !table.people().is_empty()) && table.host.seat().is_none();
        table.computers.paused &= !skipped;
        // Skipping waits for the frame's end, so that its click is not also taken as the next decision.
        table.skipping = skipped || keyed || canvas.ctx.input(on_mat);
    } else if let Some(outcome) = table.outcome().filter(|_| !G::DOCKS_ITS_END) {
        let (headline, how) = G::result(table.view(), outcome);
        frame.dock(
            &ui,
            &Prompt { who: None, text: say!("replay-result", headline = headline, how = how), hint: String::new() },
            0.0,
        );
        if table.open.is_none() {
            let debrief = Button::new(say!("debrief-short")).icon(icon::CHART_LINE).help(say!("debrief-open-help"));
            match frame.actions(&ui, debrief, Button::primary(say!("play-again"))) {
                (true, _) => table.debriefing = true,
                (_, true) => commands.queue(super::play_again::<G>),
                _ => {}
            }
        }
    } else if let Some(seat) = table.curtain() {
        let who = Some((G::seat_name(table.view(), seat), G::seat_tone(seat)));
        frame.dock(&ui, &Prompt { who, text: say!("curtain-prompt"), hint: String::new() }, 0.0);
    }
}

/// The latest news, and which computer player is being waited for.
fn onlookers_prompt<G: Staged>(table: &Table<G>) -> Prompt {
    let text = table.log().entries.last().map(|entry| entry.text.clone()).unwrap_or_default();
    let thinker = table.thinker().and_then(|seat| Some((seat, table.level(seat)?)));
    let hint = thinker.map(|(seat, level)| match table.computers.paused {
        true => say!("computer-paused"),
        false => say!("computer-playing", seat = G::seat_name(table.view(), seat), level = seats::level_name(level)),
    });
    Prompt { who: None, text, hint: hint.unwrap_or_default() }
}

/// Says whether Pause and Skip were pressed.
fn show_pace_buttons<G: Staged>(ui: &egui::Ui, frame: &Frame, table: &Table<G>) -> (bool, bool) {
    let (only_computers, paused) = (table.people().is_empty(), table.computers.paused);
    let skip = Button::new(say!(if only_computers { "skip-to-end" } else { "skip" })).icon(icon::FAST_FORWARD);
    if !only_computers && !paused {
        return (false, frame.primary(ui, skip));
    }
    let (name, sign) = if paused { ("computer-resume", icon::PLAY) } else { ("computer-pause", icon::PAUSE) };
    frame.actions(ui, Button::new(say!(name)).icon(sign), skip)
}
