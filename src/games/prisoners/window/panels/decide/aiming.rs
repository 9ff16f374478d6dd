//! A click on an enemy or a cage. It plans that very action or gives the reason why not, and never plans another.

use rangeband_prisoners::{Action, ActionKind, CageId, ModelId, Refusal, View};

use super::plan::Plan;
use crate::games::prisoners::window::preview::Piece;

/// A model that has a shot takes it from where its base is, unless it was told to close in. Any other goes into
/// contact.
pub fn at_enemy(view: &View, plan: &Plan, enemy: ModelId) -> Result<Plan, Refusal> {
    let way = plan.way(view, plan.reach(view).as_deref());
    let options = view.actions(plan.model, &way.path).options;
    let closes_in = matches!(plan.kind, Some(ActionKind::Charge | ActionKind::Rush));
    let is_meant =
        |action: &&Action| action.target() == Some(enemy) && !(closes_in && action.kind() == ActionKind::Shoot);
    if let Some(action) = options.iter().flat_map(|option| &option.choices).find(is_meant) {
        return Ok(Plan { kind: Some(action.kind()), target: Some(enemy), ..plan.clone() });
    }
    let refuse = |action| view.check_action(plan.model, action, &way.path).and(Err(Refusal::NotAnOption));
    match () {
        () if !view.models[enemy.index()].is_standing() => Err(Refusal::Immune { model: enemy }),
        () if view.is_engaged(plan.model) => refuse(Action::Attack(enemy)),
        () if view.models[plan.model.index()].loaded && !closes_in => refuse(Action::Shoot(enemy)),
        () => in_contact(view, plan, Piece::Model(enemy), Action::Charge(enemy))
            .or_else(|_| in_contact(view, plan, Piece::Model(enemy), Action::Rush(enemy))),
    }
}

pub fn at_cage(view: &View, plan: &Plan, cage: CageId) -> Result<Plan, Refusal> {
    match view.cage_barred(plan.model, cage) {
        Some(refusal) => Err(refusal),
        None if view.is_engaged(plan.model) => {
            let from_here = Plan { kind: Some(ActionKind::Free), ..Plan::new(plan.model) };
            view.check_action(plan.model, Action::Free(cage), &[]).map(|_| from_here)
        }
        None => in_contact(view, plan, Piece::Cage(cage), Action::Free(cage)),
    }
}

/// The plan that takes the base to a piece, if the rules then allow the action.
fn in_contact(view: &View, plan: &Plan, piece: Piece, action: Action) -> Result<Plan, Refusal> {
    let mut aimed = Plan { kind: Some(action.kind()), target: action.target(), ..plan.clone() };
    let reach = aimed.reach(view);
    let contact = reach.iter().flat_map(|reach| &reach.contacts).find(|(reached, _)| *reached == piece);
    aimed.goal = contact.map(|(_, way)| way.end).or(aimed.goal);
    view.check_action(plan.model, action, &aimed.way(view, reach.as_deref()).path).map(|_| aimed)
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Game, Record, Viewer, player_rng, random_command};
    use rangeband_prisoners::{Decision, Place, Prisoners};

    use super::*;
    use crate::playable::Playable;

    /// What the gold button would do.
    fn offered(view: &View, plan: &Plan) -> Option<Action> {
        plan.action(view, &view.actions(plan.model, &plan.way(view, plan.reach(view).as_deref()).path))
    }

    #[test]
    fn a_click_plans_that_very_action_or_gives_its_reason_all_through_a_game() {
        let file = crate::scenarios::find("prisoners".as_ref()).unwrap();
        let mut record = Record::<Prisoners>::new(Prisoners::read_scenario(&file.document).unwrap(), 2).unwrap();
        let (rng, mut planned, mut refused) = (&mut player_rng(2), 0, Vec::new());
        while let Some((seat, command)) = random_command(record.game(), rng) {
            let view = record.game().view(Viewer::Public);
            if let Some(Decision::Activate { models, .. }) = record.game().decision(seat) {
                let model = &view.models[models.iter().last().unwrap().index()];
                let plan = Plan::new(model.id);
                let enemies = view
                    .models_of(model.side.other())
                    .filter(|it| !matches!(it.place, Place::Eliminated | Place::Late));
                for enemy in enemies {
                    match at_enemy(&view, &plan, enemy.id) {
                        Ok(plan) => {
                            assert_eq!(offered(&view, &plan).and_then(Action::target), Some(enemy.id));
                            assert!(!model.loaded || !plan.moves(), "a shooter is sent off to fight");
                            planned += 1;
                        }
                        Err(refusal) => refused.push(refusal),
                    }
                    let rushing = Plan { kind: Some(ActionKind::Rush), ..plan.clone() };
                    match at_enemy(&view, &rushing, enemy.id) {
                        Ok(plan) => assert_ne!(plan.kind, Some(ActionKind::Shoot)),
                        Err(refusal) => assert!(!matches!(refusal, Refusal::OutOfRange { .. })),
                    }
                }
                for cage in &view.cages {
                    match at_cage(&view, &plan, cage.id) {
                        Ok(plan) => assert_eq!(offered(&view, &plan), Some(Action::Free(cage.id))),
                        Err(refusal) if cage.holds != model.side && cage.prisoner.is_some() => {
                            assert_eq!(refusal, Refusal::EnemyPrisoner { cage: cage.id });
                        }
                        Err(refusal) => refused.push(refusal),
                    }
                }
            }
            record.play(seat, command).unwrap();
        }
        assert!(planned > 0 && !refused.contains(&Refusal::NotAnOption));
        assert!(refused.iter().any(|refusal| matches!(refusal, Refusal::Immune { .. })));
    }
}
