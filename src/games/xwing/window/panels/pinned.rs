//! The pinned enemy: pinning it, and keeping its places, their chances and the ghost's odds up to date.

use bevy::prelude::{Res, ResMut, Resource};
use rangeband_mat::{Canvas, Mat};
use rangeband_xwing::{Forecast, Manoeuvre, ShipId, View};

use super::pinned_panel::{Answer, Outlook, show_outlook};
use crate::games::xwing::window::Table;
use crate::games::xwing::window::planning::enemy::{DialGuesses, Encounter, encounters, places};
use crate::games::xwing::window::preview::{Pinned, Place, PointedAt, Preview};
use crate::table::PracticeQuestion;
use crate::table::panels::TableLayout;
use crate::table::panels::layout::{Dock, Floating};
use crate::window::Job;

#[derive(Resource, Default)]
pub struct Scouting {
    /// The table that all this is about, with no dial set, and the revision at which it was last compared.
    table: Option<(View, u64)>,
    pin: Option<Pin>,
    /// For the pinned ship's side.
    guesses: Option<Job<DialGuesses>>,
}

struct Pin {
    enemy: ShipId,
    places: Vec<Forecast>,
    /// How often the coach guessed each place.
    counts: Option<Vec<u32>>,
    /// With the ghost that they are for.
    encounters: Option<((ShipId, Manoeuvre), Vec<Encounter>)>,
}

impl Scouting {
    /// A pin lasts while one side plans one round.
    fn follow(&mut self, table: &Table, planner: ShipId) {
        let view = table.view();
        if self.table.as_ref().is_none_or(|(_, revision)| *revision != table.revision()) {
            let public = view.without_dials();
            if self.table.as_ref().is_none_or(|(known, _)| *known != public) {
                *self = Self::default();
            }
            self.table = Some((public, table.revision()));
        }
        self.pin.take_if(|pin| view[pin.enemy].side == view[planner].side);
        self.guesses.take_if(|_| self.pin.is_none());
    }

    fn toggle(&mut self, view: &View, enemy: ShipId) {
        let is_new = self.pin.as_ref().is_none_or(|pin| pin.enemy != enemy);
        let pin = is_new.then(|| Pin { enemy, places: places(view, enemy), counts: None, encounters: None });
        self.pin = pin.filter(|pin| !pin.places.is_empty());
    }
}

pub fn show_pinned(
    (canvas, mat): (Res<Canvas>, Res<Mat>),
    pointer: Res<PointedAt>,
    mut table: ResMut<Table>,
    mut layout: ResMut<TableLayout>,
    mut preview: ResMut<Preview>,
    mut scouting: ResMut<Scouting>,
    mut pinned: ResMut<Pinned>,
) {
    // There is a fan exactly while a side plans and may measure.
    let Some(planner) = preview.fan.as_ref().map(|fan| fan.ship) else { return pinned.0 = None };
    scouting.follow(&table, planner);
    let view = table.view();
    if let Some(enemy) = pointer.clicked_ship().filter(|&it| view[it].side != view[planner].side) {
        scouting.toggle(view, enemy);
        canvas.animate();
    }
    let Scouting { pin, guesses, .. } = &mut *scouting;
    pinned.0 = pin.as_ref().map(|pin| pin.enemy);
    let Some(Pin { enemy, places, counts, encounters: known }) = pin else { return };
    let (enemy, has_help) = (*enemy, table.is_practice());
    if has_help && counts.is_none() {
        let job = guesses.get_or_insert_with(|| {
            let (public, side) = (view.without_dials(), view[enemy].side);
            Job::start(&canvas, move |reporter| reporter.report(DialGuesses::of(&public, side)))
        });
        job.listen();
        *counts = job.latest().map(|guesses| guesses.counts(enemy, places));
    }
    let ghost = preview.ghost.as_ref().and_then(|ghost| Some((ghost.ship, ghost.manoeuvre?.0)));
    known.take_if(|(old, _)| Some(*old) != ghost);
    let encounters =
        ghost.map_or(&[][..], |ghost| &known.get_or_insert_with(|| (ghost, encounters(view, ghost, enemy, places))).1);

    let outlook = Outlook { view, enemy, places, encounters, counts: counts.as_deref(), has_help };
    let likeliest = outlook.likeliest();
    let place = |(index, forecast): (usize, &Forecast)| Place {
        forecast: forecast.clone(),
        chance: outlook.chance_of(index),
        is_likely: likeliest.contains(&index),
        is_in_arc: encounters.get(index).is_some_and(|it| it.is_in_arc),
    };
    preview.places = Some((enemy, places.iter().enumerate().map(place).collect()));
    mat.keep_in_sight(places.iter().flat_map(|it| view[enemy].size().base(it.flight.to).points().to_vec()));
    mat.keep_in_sight(view[enemy].pose.iter().flat_map(|&pose| view[enemy].size().base(pose).points().to_vec()));

    let answer = layout.show(Floating::new("pinned", Dock::TopRight), |ui| show_outlook(ui, &outlook)).flatten();
    // The chances follow by themselves once the game is practice.
    table.grants_help(PracticeQuestion::about("practice-chances"), answer == Some(Answer::Chances));
    pin.take_if(|_| answer == Some(Answer::Unpin));
}
