//! What a list of clauses comes to for one trail, before the position is known.

use crate::game::{Applying, Clause, Condition, Known, Location, PieceSet};

/// Whether some clause applies to a step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Forecast {
    pub always: bool,
    /// It does if one of these pieces stands where the step ends.
    pub if_occupied_by: PieceSet,
    /// Whether the clauses must be asked, failing those two.
    pub unsure: bool,
}

impl Forecast {
    pub fn is_blind_to_occupancy(self) -> bool {
        self.always || self.unsure
    }

    pub fn or(self, other: Self) -> Self {
        Self {
            always: self.always || other.always,
            if_occupied_by: self.if_occupied_by | other.if_occupied_by,
            unsure: self.unsure || other.unsure,
        }
    }

    /// With the pieces `there` where the step ends. `ask` is called only if nothing else can tell.
    #[inline]
    pub fn comes_true(self, there: PieceSet, ask: impl FnOnce() -> bool) -> bool {
        self.always || there.meets(self.if_occupied_by) || self.unsure && ask()
    }
}

#[derive(Clone, Copy)]
pub struct Forecaster<'a>(Known<'a>);

/// A list of clauses, sorted into those that may apply and those that must.
pub struct Sorted<'a, T> {
    pub applying: Applying,
    clauses: &'a [Clause<T>],
    forecaster: Forecaster<'a>,
}

impl<'a> Forecaster<'a> {
    /// From what is known of a step.
    pub fn new(known: Known<'a>) -> Self {
        Self(known)
    }

    pub fn sort<T>(self, clauses: &'a [Clause<T>]) -> Sorted<'a, T> {
        Sorted { applying: self.0.applying(clauses), clauses, forecaster: self }
    }

    /// For a condition that the trail alone does not decide.
    fn by_occupancy(self, condition: &Condition) -> Forecast {
        let known = self.0;
        let mut enough = PieceSet::NONE;
        condition.for_each_fact(&mut |fact| {
            if let Condition::Pieces { selection, .. } | Condition::Meets { selection, .. } = fact
                && selection.location == Location::There
                && let Some(one_there) = known.side.map(|side| selection.owners[side])
                && (Known { one_there, ..known }).truth(condition) == Some(true)
            {
                enough |= one_there;
            }
        });
        let is_also_needed = Known { not_there: enough, ..known }.truth(condition) == Some(false);
        Forecast { always: false, if_occupied_by: enough, unsure: !is_also_needed }
    }
}

impl<T> Sorted<'_, T> {
    /// Whether any of the `wanted` clauses applies.
    pub fn forecast(&self, wanted: impl Fn(&T) -> bool) -> Forecast {
        let Applying { may_hold, must, .. } = self.applying;
        let of_clause = |index: usize| {
            let clause = &self.clauses[index];
            if must.contains(index) {
                Forecast { always: true, ..Forecast::default() }
            } else if clause.overridden_by.meets(may_hold) {
                Forecast { unsure: true, ..Forecast::default() }
            } else {
                self.forecaster.by_occupancy(&clause.condition)
            }
        };
        let wanted = may_hold.filter(|index| wanted(&self.clauses[index].what));
        wanted.iter().map(of_clause).fold(Forecast::default(), Forecast::or)
    }
}
