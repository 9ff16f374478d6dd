//! What the coach and the set-up lab show of Prisoners.

use rangeband_geometry::{Circle, Point};
use rangeband_mat::PlanPainter;
use rangeband_prisoners::{Command, Decision, ModelId, Placement, Prisoners, View};
use rangeband_text::Tone;

use super::preview::Piece;
use super::tone;
use crate::games::prisoners::text;
use crate::table::{DuelUi, SheetContents};

impl DuelUi for Prisoners {
    const ROUND: &'static str = "turn";
    const OBJECTIVE_HELP: &'static str = "prisoners-lab-objective";

    type Shown = Piece;

    fn piece(shown: &Piece) -> Option<ModelId> {
        shown.model()
    }

    fn sheet(view: &View) -> SheetContents {
        super::sheet::contents(view)
    }

    fn dots(view: &View) -> Vec<(Point, Tone)> {
        let models = view.models.iter().filter(|model| model.is_standing()).map(|model| (model.at, tone(model.side)));
        view.cages.iter().map(|cage| (cage.circle.centre, Tone::Objective)).chain(models).collect()
    }
}

/// "LC" for the Lantern Captain, and "S2" for Swordhand 2.
fn initials(name: &str) -> String {
    let name = rangeband_text::plain(name);
    let mut letters = name.split_whitespace().filter_map(|word| word.chars().find(|letter| letter.is_alphanumeric()));
    letters.next().into_iter().chain(letters.next_back()).flat_map(char::to_uppercase).collect()
}

pub fn sketch_command(sketch: &PlanPainter, view: &View, decision: &Decision, command: &Command) -> Option<()> {
    let named_ring =
        |circle: Circle, name: &str| sketch.base((0..36).map(|step| circle.rim_at(f64::from(step) * 10.0)), name);
    let ring = |circle: Circle| named_ring(circle, "");
    let place = |&Placement { model, at }: &Placement| {
        view.model(model).map(|it| named_ring(it.base_at(at), &initials(&text::model_name(view, model))))
    };
    let walk = |model: ModelId, path: &[Point]| {
        let (model, from) = (view.model(model)?, view.model(model)?.at);
        let end = path.last().copied().unwrap_or(from);
        sketch.arrow([from].into_iter().chain(path.iter().copied()));
        ring(model.base_at(end));
        Some(end)
    };
    match (command, decision) {
        (Command::Act { model, action, path, .. }, _) => {
            let end = walk(*model, path)?;
            view.model(action.target()?).map(|target| sketch.arrow([end, target.at]))
        }
        (Command::Move(path), &Decision::MoveOn { model }) => walk(model, path).map(drop),
        (Command::Strike { attacker, .. }, &Decision::Strike { victim, .. }) => {
            view.model(*attacker).zip(view.model(victim)).map(|(from, to)| sketch.arrow([from.at, to.at]))
        }
        (Command::Deploy(placements), _) => placements.iter().try_for_each(place),
        (Command::Arrive(placement), _) => place(placement),
        (Command::Imprison { cage, .. }, _) => view.cage(*cage).map(|cage| ring(cage.circle)),
        (Command::Terraform { feature: Some(feature), .. }, _) => {
            let kind = view.terrain_kinds.get(feature.kind.index())?;
            ring(Circle { centre: feature.at, radius: kind.diameter / 2.0 });
            Some(())
        }
        _ => None,
    }
}
