//! X-Wing in the window: its pieces on the mat, a panel for each decision, and what is drawn over them.

mod bases;
mod bombs;
mod briefing;
mod decide;
mod details;
mod draw;
mod hangar;
mod lesson;
mod loose;
mod new_game;
mod pieces;
mod practice;
mod preview;
mod ranges;
mod snapshot;
mod squads;
mod standing;
mod tokens;
mod tray;

use bevy::prelude::*;
use rangeband_geometry::{Point, band};
use rangeband_xwing::{
    BAND_WIDTH, Command, Decision, Event, NoAction, NoAttack, Phase, ShipId, Side, TokenCause, View, XWing,
};

use super::words::{self, side_tone as tone};
use crate::mat::{Sketch, Snapshot, Surface};
use crate::overlay::dice_tray::TUMBLE_SECONDS;
use crate::overlay::theme;
use crate::overlay::top_bar::Standing;
use crate::screens::muster;
use crate::table::lesson::Lesson;
use crate::table::{self, Pace, Poster, Staged, Systems};
use crate::window::Cue;
use crate::words::say;

type Table = table::Table<XWing>;

impl Staged for XWing {
    const COLUMNS: [f32; 2] = [392.0, 392.0];

    fn plugin(app: &mut App) {
        app.add_plugins(table::practice_plugin::<Self>).init_resource::<new_game::Choices>();
        muster::add_screen::<hangar::Hangar>(app, new_game::show_new_game.into_configs());
    }

    fn systems() -> Systems {
        let decide = (
            preview::begin_frame,
            squads::show_squads,
            preview::clear_preview,
            decide::systems(),
            tray::show_rolls,
            briefing::show_briefing,
        );
        let arrange = (
            pieces::set_out_pieces,
            bombs::set_out_bombs,
            pieces::carry_markers,
            pieces::fly_ships,
            pieces::advance_containers,
            pieces::raise_ghost,
            ranges::update_range_bands,
        );
        Systems {
            sit_down: (preview::reset, decide::reset).chain(),
            before_hand: None,
            decide: decide.chain(),
            arrange: arrange.chain(),
            mark: draw::systems(),
        }
    }

    fn poster() -> Poster {
        Poster {
            art: "menu/den-of-thieves",
            kind: say!("xw-poster-kind"),
            colour: theme::OBJECTIVE,
            title: say!("xw-poster-title"),
            players: say!("xw-poster-players"),
            blurb: say!("xw-poster-blurb"),
        }
    }

    fn picture_of(view: &View) -> &'static str {
        if view.dogfight.is_some() { "menu/dogfight" } else { Self::poster().art }
    }

    fn lesson() -> Option<Lesson<Self>> {
        Some(lesson::lesson())
    }

    fn surface(view: &View) -> Surface {
        let size = Point::new(view.table.width, view.table.depth);
        Surface { size, turned: true, backdrop: "mats/space", ruler: Some(ruler_words) }
    }

    fn snapshot(view: &View) -> Snapshot {
        snapshot::of(view)
    }

    fn standing(view: &View) -> Standing {
        standing::standing(view)
    }

    fn sketch_plan(sketch: &Sketch, view: &View, decision: &Decision, plan: &[Command]) {
        plan.iter().for_each(|command| _ = practice::sketch_command(sketch, view, decision, command));
    }

    fn keeps_hint(command: &Command) -> bool {
        matches!(command, Command::SetDial { .. })
    }

    fn cue(event: &Event) -> Option<Cue> {
        match event {
            Event::AttackRolled { .. } | Event::DefenceRolled { .. } | Event::StealRolled { .. } => Some(Cue::Dice),
            Event::DieRolled { .. } | Event::CardRolled { .. } => Some(Cue::Dice),
            Event::Moved { .. } | Event::ContainerMoved { .. } | Event::ContainerEscaped { .. } => Some(Cue::Move),
            Event::DamageDealt { .. } | Event::ShieldLost { .. } => Some(Cue::Hit),
            Event::Destroyed { .. } | Event::BombExploded { .. } => Some(Cue::Hit),
            _ => None,
        }
    }

    fn pace(_: &View, event: &Event) -> Pace {
        let seconds = match event {
            Event::StealRolled { .. } => return Pace { seconds: TUMBLE_SECONDS + 0.9, suspense: TUMBLE_SECONDS },
            Event::DieRolled { .. } | Event::CardRolled { .. } => {
                return Pace { seconds: TUMBLE_SECONDS + 0.5, suspense: TUMBLE_SECONDS };
            }
            Event::AttackRolled { .. } | Event::DefenceRolled { .. } => TUMBLE_SECONDS + 0.15,
            Event::DiceModified { .. } => TUMBLE_SECONDS + 0.05,
            Event::PhaseBegan { phase: Phase::Activation | Phase::Combat | Phase::End, .. } => 0.6,
            Event::Moved { .. } => 0.7,
            Event::ContainerMoved { .. } => 0.55,
            Event::AttackResolved { .. } | Event::Destroyed { .. } | Event::ContainerEscaped { .. } => 0.6,
            Event::DamageDealt { card: Some(_), .. } => 1.0,
            Event::DamageDealt { .. } | Event::ShieldLost { .. } | Event::ShieldRegained { .. } => 0.25,
            Event::NoAction { why, .. } if *why != NoAction::Passed => 0.6,
            Event::CardUsed { .. } | Event::BombDropped { .. } | Event::EdgeChosen { .. } => 0.6,
            Event::BombExploded { .. } | Event::DialSeen { .. } | Event::TurnedFaceup { .. } => 1.0,
            Event::DialTurned { .. } | Event::DialEased { .. } | Event::HangsOn { .. } => 0.6,
            Event::LockAdded { .. } | Event::LockLost { .. } | Event::CritTaken { .. } => 0.5,
            Event::DamageAvoided { .. } | Event::FacedownDiscarded { .. } => 0.6,
            Event::NoAttack { why: NoAttack::Forbidden, .. } => 0.6,
            Event::Tokens { change: 1.., why, .. } if *why != TokenCause::Action => 0.3,
            _ => 0.0,
        };
        Pace { seconds, suspense: 0.0 }
    }
}

fn number(ship: ShipId) -> String {
    words::ship_number(ship).to_string()
}

fn colour(side: Side) -> bevy_egui::egui::Color32 {
    theme::colour(tone(side))
}

fn ruler_words(length: f64) -> String {
    let range = band(length, BAND_WIDTH);
    // Rounding must not make a length read as if it were in the band before.
    let past_last_band = f64::from(range - 1) * BAND_WIDTH + if range > 1 { 0.1 } else { 0.0 };
    let length = say!("xw-millimetres", length = ((length * 10.0).round() / 10.0).max(past_last_band));
    if range <= 3 { say!("xw-ruler", length = length, range = range) } else { length }
}
