//! The decision panel while the game has nothing to ask: during playback, behind the curtain, and at the end.

use bevy::prelude::*;
use egui::{Key, Modifiers};
use egui_phosphor::regular as icon;
use rangeband_mat::{Canvas, MatInput};
use rangeband_text::tr;
use rangeband_ui::Button;

use super::panels::TableLayout;
use super::panels::layout::Prompt;
use super::{GameUi, Table, player_choice};

pub fn show_idle_prompt<G: GameUi>(
    canvas: Res<Canvas>,
    mut layout: ResMut<TableLayout>,
    mut table: ResMut<Table<G>>,
    mut commands: Commands,
    mat_input: Res<MatInput>,
) {
    if let Some(replay) = table.replay.take() {
        replay.show(&mut commands, &canvas, &mut layout, &mut table);
    } else if table.is_playing_back() || !table.host.awaits_a_person() && table.host.outcome().is_none() {
        layout.prompt(onlookers_prompt(&table));
        let keyed = [Key::Enter, Key::Escape].into_iter().any(|key| canvas.pressed(Modifiers::NONE, key));
        let (paused, skipped) = show_pace_buttons(&mut layout, &table);
        table.pace.is_paused ^= paused;
        table.pace.is_hurried = !paused && table.pace.is_hurried
            || (skipped || keyed && !table.people().is_empty()) && !table.host.awaits_a_person();
        table.pace.is_paused &= !skipped;
        // Skipping waits for the frame's end, so that its click is not also taken as the next decision.
        table.skipping =
            skipped || keyed || mat_input.is_pointed_at() && canvas.ctx.input(|input| input.pointer.primary_clicked());
    } else if let Some(outcome) = table.outcome().filter(|_| !G::SHOWS_ITS_OWN_END) {
        let (headline, how) = G::result(table.view(), outcome);
        layout.prompt(Prompt { text: tr!("replay-result", headline = headline, how = how), ..default() });
        if table.is_analysing() {
            let back = Button::primary(tr!("lines-back")).icon(icon::ARROW_U_UP_LEFT).enabled(table.host.can_undo());
            if layout.primary(back) {
                table.undo();
            }
            return;
        }
        let (again, review) = (Button::primary(tr!("play-again")), Button::new(tr!("review-short")));
        let (reviews, plays_again) = match Table::<G>::has_review() {
            _ if table.open.is_some() => (false, false),
            true => layout.actions(review.icon(icon::CHART_LINE).help(tr!("review-open-help")), again),
            false => (false, layout.primary(again)),
        };
        table.is_reviewing |= reviews;
        if plays_again {
            commands.queue(super::play_again::<G>);
        }
    } else if let Some(seat) = table.curtain() {
        let who = Some((G::seat_name(table.view(), seat), G::seat_tone(seat)));
        layout.prompt(Prompt { who, text: tr!("curtain-prompt"), ..default() });
    }
}

/// The latest news, and which computer player is being waited for.
fn onlookers_prompt<G: GameUi>(table: &Table<G>) -> Prompt {
    let text = table.log().entries.last().map(|entry| entry.text.clone()).unwrap_or_default();
    let thinker = table.pace.thinker.and_then(|seat| Some((seat, table.level(seat)?)));
    let hint = thinker.map(|(seat, level)| match table.pace.is_paused {
        true => tr!("computer-paused"),
        false => {
            tr!("computer-playing", seat = G::seat_name(table.view(), seat), level = player_choice::level_name(level))
        }
    });
    Prompt { who: None, text, hint: hint.unwrap_or_default() }
}

/// Says whether Pause and Skip were pressed.
fn show_pace_buttons<G: GameUi>(layout: &mut TableLayout, table: &Table<G>) -> (bool, bool) {
    let (only_computers, paused) = (table.people().is_empty(), table.pace.is_paused);
    let skip = Button::new(tr!(if only_computers { "skip-to-end" } else { "skip" })).icon(icon::FAST_FORWARD);
    if !only_computers && !paused {
        return (false, layout.primary(skip));
    }
    let (name, sign) = if paused { ("computer-resume", icon::PLAY) } else { ("computer-pause", icon::PAUSE) };
    layout.actions(Button::new(tr!(name)).icon(sign), skip)
}
