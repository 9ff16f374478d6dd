//! When a Follow up is worth asking about. It seldom is, so the go usually ends with the activation.

use egui_phosphor::regular as icon;
use rangeband_prisoners::{Follow, Place, Rank, View};
use rangeband_text::tr;
use rangeband_ui::Button;

use super::activate::Turn;

/// It lasts from an activation to the Follow up that may come after it.
#[derive(Clone, Copy, Default)]
pub struct FollowUp {
    /// Whether the player has asked to have the choice, whatever happens.
    pub is_wanted: bool,
    /// The [`upsets`] as the activation was confirmed.
    before: Option<usize>,
}

/// The eliminations and rescues so far. Either can open a chance that will not wait.
fn upsets(view: &View) -> usize {
    view.models.iter().map(|model| usize::from(model.place == Place::Eliminated) + usize::from(model.freed)).sum()
}

impl FollowUp {
    pub fn note_confirmed(&mut self, view: &View) {
        self.before.get_or_insert(upsets(view));
    }

    /// Whether the player has as good as said no already. A Linked partner follows for nothing, so that is asked.
    pub fn is_declined(self, view: &View, follow: Follow) -> bool {
        !self.is_wanted && follow.partner.is_none() && self.before == Some(upsets(view))
    }

    /// The tick box for [`FollowUp::is_wanted`], if a Follow up could come after this activation.
    pub(super) fn button(self, view: &View, turn: Turn) -> Option<Button> {
        let (side, cost) = (turn.side, view.rules.follow_up_cost);
        let has_officer =
            view.models_of(side).any(|it| it.profile.rank == Rank::Officer && it.place != Place::Eliminated);
        let both_wait =
            view.waiting(side).len() > usize::from(!turn.after_shot) && !view.waiting(side.other()).is_empty();
        let may_come = turn.follow.is_none() && both_wait && has_officer && view.company(side).command.current >= cost;
        let sign = if self.is_wanted { icon::CHECK_SQUARE } else { icon::SQUARE };
        let button = Button::new(tr!("pw-follow-title")).icon(sign).chosen(self.is_wanted);
        may_come.then(|| button.help(tr!("pw-follow-ask-help", cost = cost)))
    }
}

#[cfg(test)]
mod tests {
    use rangeband_prisoners::ModelId;

    use super::*;
    use crate::games::prisoners::window::tests::melee_view;

    #[test]
    fn it_is_asked_only_if_wanted_or_free_or_after_an_upset() {
        let (mut view, mut state) = (melee_view(), FollowUp::default());
        let paid = Follow { partner: None, cost: 2, barred: None };
        assert!(!state.is_declined(&view, paid), "the activation came from a hint or a save");
        state.note_confirmed(&view);
        assert!(state.is_declined(&view, paid));
        assert!(!FollowUp { is_wanted: true, ..state }.is_declined(&view, paid));
        assert!(!state.is_declined(&view, Follow { partner: Some(ModelId(1)), ..paid }));
        view.models[6].place = Place::Eliminated;
        // As the move after a shot is confirmed.
        state.note_confirmed(&view);
        assert!(!state.is_declined(&view, paid));
    }
}
