//! A mission's threats, sorted into sets once, so that a resolution seldom has to look at a card.

use serde::Serialize;

use crate::{Body, Effect, Element, Lane, MOST_THREATS, Mark, Set, System, Threat, ThreatId, Trait, Turn};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct ThreatIndex {
    traits: [Set<ThreatId>; Trait::ALL.len()],
    lanes: [Set<ThreatId>; Lane::ALL.len()],
    malfunctions: [Set<ThreatId>; System::ALL.len()],
    pub intruders: Set<ThreatId>,
    pub breaches: Set<ThreatId>,
    /// Those that can start an aura.
    pub radiant: Set<ThreatId>,
    /// Those that do something when they are hit or destroyed.
    pub vengeful: Set<ThreatId>,
    /// By threat, with none after the last.
    pub tokens: [Option<Turn>; MOST_THREATS + 1],
    /// By threat, as an index of [`Lane::ALL`].
    pub lane: [u8; MOST_THREATS],
}

impl ThreatIndex {
    pub fn of(threats: &[Threat]) -> Self {
        let mut roster = Self::default();
        for (&id, Threat { card, turn, lane }) in ThreatId::ALL.iter().zip(threats) {
            (roster.tokens[id.index()], roster.lane[id.index()]) = (Some(*turn), *lane as u8);
            roster.lanes[lane.index()].insert(id);
            card.traits.iter().for_each(|rule| _ = roster.traits[rule.index()].insert(id));
            match card.body {
                Body::External => {}
                Body::Intruder => _ = roster.intruders.insert(id),
                Body::Breach => _ = roster.breaches.insert(id),
                Body::Malfunction(system) => _ = roster.malfunctions[system.index()].insert(id),
            }
            let mut effects = Mark::ALL.iter().flat_map(|&mark| card.effects(mark));
            roster.radiant.insert_if(effects.any(|effect| matches!(effect.unconditional(), Effect::Start(_))), id);
            let strikes_back = card.traits.has(Trait::Explodes) || card.traits.has(Trait::Retaliates);
            roster.vengeful.insert_if(strikes_back || card.debris > 0, id);
        }
        roster
    }

    #[inline]
    pub fn with(&self, rule: Trait) -> Set<ThreatId> {
        self.traits[rule.index()]
    }

    #[inline]
    pub fn on(&self, lane: Lane) -> Set<ThreatId> {
        self.lanes[lane.index()]
    }

    #[inline]
    pub fn malfunctions(&self, system: System) -> Set<ThreatId> {
        self.malfunctions[system.index()]
    }
}
