//! Starting a real game from the position on the board.

use bevy::prelude::*;
use egui::Context;
use egui_phosphor::regular as icon;
use rangeband_core::{Level, Seat};
use rangeband_mat::Canvas;
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::layout::button_row;
use rangeband_ui::{Button, Dialog, space};

use super::AnalysisUi;
use super::coach::Coach;
use super::trying::position_reached;
use crate::table::editor::{Editor, Mode};
use crate::table::panels::toast::Toast;
use crate::table::{GameStart, PlayMode, Seating, StartError, Table, player_choice};

const NAME_WIDTH: f32 = 122.0;

/// While it is there, the players are being chosen.
#[derive(Resource)]
pub struct NewGame<G: AnalysisUi> {
    position: G::File,
    seating: Seating,
}

/// The side that is being advised is offered to the player, and the other to the computer.
pub fn play<G: AnalysisUi>(world: &mut World) {
    let canvas = Canvas { ctx: world.resource::<Canvas>().ctx.clone() };
    canvas.animate();
    if world.resource::<Coach<G>>().outcome.is_some() {
        return world.resource_mut::<Toast>().show(&canvas, Tone::Plain, tr!("board-play-over"));
    }
    let position = position_reached::<G>(world).unwrap_or_else(|| world.resource::<Editor<G>>().file().clone());
    let own = world.resource::<Coach<G>>().work.as_ref().map_or(Seat(0), |work| work.question.seat());
    let players = [Seat(0), Seat(1)].map(|seat| (seat != own).then_some(Level::Quick)).into();
    world.insert_resource(NewGame::<G> {
        position,
        seating: Seating { players, mode: PlayMode::Solo, real_table: false },
    });
}

pub fn ask_for_players<G: AnalysisUi>(
    mut commands: Commands,
    canvas: Res<Canvas>,
    table: Res<Table<G>>,
    new_game: Option<ResMut<NewGame<G>>>,
    mut start_error: ResMut<StartError>,
) {
    let Some(mut new_game) = new_game else { return };
    let names = [Seat(0), Seat(1)].map(|seat| G::seat_tone(seat).on(G::seat_name(table.view(), seat)));
    let Some(starts) = show(&canvas.ctx, &names, &mut new_game.seating) else { return };
    commands.remove_resource::<NewGame<G>>();
    canvas.animate();
    match starts.then(|| G::resolve(&new_game.position).and_then(GameStart::of_scenario::<G>)) {
        None => {}
        Some(Ok(start)) => {
            // The position is worth keeping even before its first move.
            let keep = |world: &mut World| world.resource_mut::<Table<G>>().host.save_again();
            commands.queue(start.seating(&new_game.seating).then(keep).under_editor::<G>(Mode::Play));
        }
        Some(Err(faults)) => {
            start_error.0 = Some(Vec::from_iter(faults.iter().map(|fault| text::cause(&fault.cause))).join("\n"));
        }
    }
}

/// Answers as [`Dialog::ask`] does.
fn show(ctx: &Context, names: &[String; 2], seating: &mut Seating) -> Option<bool> {
    let dialog = Dialog { title: &tr!("editor-play-from-here"), text: &tr!("board-play-text"), width: 620.0 };
    let (answer, dismissed) = dialog.show(ctx, |ui| {
        for (name, player) in names.iter().zip(&mut seating.players) {
            player_choice::show_named(ui, space::CONTROL, (name, NAME_WIDTH), player);
        }
        ui.add_space(space::SMALL);
        let buttons = [
            (Some(false), Button::new(tr!("cancel"))),
            (None, Seating::real_table_button(seating.real_table)),
            (Some(true), Button::primary(tr!("board-play")).icon(icon::PLAY)),
        ];
        let pressed = button_row(ui, space::CONTROL, buttons);
        seating.real_table ^= pressed == Some(None);
        pressed.flatten()
    });
    answer.or(dismissed.then_some(false))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::tests::{click, click_nth, harness};

    #[test]
    fn either_side_can_go_to_the_computer_at_any_level() {
        let screen = &mut harness((Seating::of(PlayMode::Solo), None), |ui, (seating, answer)| {
            *answer = answer.or_else(|| show(ui.ctx(), &["Rebel".into(), "Imperial".into()], seating));
        });
        click_nth(screen, "Strong", 0);
        click_nth(screen, &tr!("player-person"), 1);
        ["Real table", "Start the game"].into_iter().for_each(|name| click(screen, name));
        let (seating, answer) = screen.state();
        assert_eq!(
            (&seating.players[..], seating.real_table, *answer),
            (&[Some(Level::Strong), None][..], true, Some(true))
        );
    }
}
