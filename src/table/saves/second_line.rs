//! The question before a second line of a game is played.

use bevy::prelude::{Commands, Res, ResMut, Resource};
use rangeband_core::Faults;
use rangeband_host::SecondLine;
use rangeband_mat::Canvas;

use crate::table::{GameStart, GameUi, PracticeQuestion, StartError, Table};

/// Insert it to ask.
#[derive(Resource)]
pub struct SecondLineQuestion {
    question: PracticeQuestion,
    agree: Option<Box<dyn FnOnce() -> Result<GameStart, Faults> + Send + Sync>>,
}

impl SecondLineQuestion {
    pub fn about<G: GameUi>(line: SecondLine<G>) -> Self {
        let text = if line.marks_a_real_game() { "practice-second-line" } else { "practice-copy" };
        let agree = || line.agree().map(|host| GameStart::of_table(Table::new(host)));
        Self {
            question: PracticeQuestion { no: "cancel", ..PracticeQuestion::about(text) },
            agree: Some(Box::new(agree)),
        }
    }
}

pub fn ask_about_second_line(
    mut commands: Commands,
    canvas: Res<Canvas>,
    line: Option<ResMut<SecondLineQuestion>>,
    mut start_error: ResMut<StartError>,
) {
    let Some(mut line) = line else { return };
    let Some(has_agreed) = line.question.ask(&canvas.ctx) else { return };
    if let Some(agree) = line.agree.take().filter(|_| has_agreed) {
        start_error.start_or_report(&mut commands, agree());
    }
    commands.remove_resource::<SecondLineQuestion>();
    canvas.animate();
}
