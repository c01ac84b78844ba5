//! What is found of a line or a claim, and how firmly.

use crate::analysis::{Estimate, Scale, Sums};
use crate::game::{Assertion, Frequency};

/// A 95% interval is stretched by this much, to about 99.9%, since a sample is looked at again and again.
const CAUTION: f64 = 1.7;

/// From the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fails,
    Untested,
    Holds,
}

/// From the firmest to the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    /// A game or a script shows it.
    Shown,
    /// It follows from the rules. Of what is untested: that its case cannot arise.
    Proof,
    /// The share of its cases in random matches is clearly more than half, or clearly not.
    Sample,
    /// No game that was played says otherwise.
    NotSeen,
    TooClose,
    Unaskable,
    /// The claim belongs to another reading.
    NotInForce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub status: Status,
    pub ground: Ground,
}

/// The answers that an assertion's condition might have in one of its cases.
#[derive(Clone, Copy, Debug)]
pub struct Possible {
    pub yes: bool,
    pub no: bool,
}

impl Possible {
    pub const NOTHING: Self = Self { yes: false, no: false };
    pub const ANYTHING: Self = Self { yes: true, no: true };

    pub fn or(self, other: Self) -> Self {
        Self { yes: self.yes || other.yes, no: self.no || other.no }
    }

    pub fn and(self, other: Self) -> Self {
        Self { yes: self.yes && other.yes, no: self.no && other.no }
    }

    /// Whether a single case might bear the assertion out, or refute it.
    pub fn may_settle(self, assertion: &Assertion) -> bool {
        if assertion.settling_answer() { self.yes } else { self.no }
    }
}

impl Verdict {
    pub const fn new(status: Status, ground: Ground) -> Self {
        Self { status, ground }
    }

    pub fn is_proved(self) -> bool {
        self.status != Status::Untested && self.ground <= Ground::Proof
    }

    /// Whether more games could be worth playing.
    pub fn is_open(self) -> bool {
        matches!(self.ground, Ground::NotSeen | Ground::TooClose)
    }

    pub(super) fn before_any_game(assertion: &Assertion, possible: Possible) -> Self {
        let (status, is_proved) = match assertion.frequency {
            Frequency::Sometimes => (Status::Fails, !possible.yes),
            Frequency::Always | Frequency::Never | Frequency::Usually => {
                (Status::Untested, !possible.yes && !possible.no)
            }
        };
        Self::new(status, if is_proved { Ground::Proof } else { Ground::NotSeen })
    }

    /// Of an assertion that one game has settled.
    pub(super) fn shown(assertion: &Assertion) -> Self {
        Self::new(
            if assertion.frequency == Frequency::Sometimes { Status::Holds } else { Status::Fails },
            Ground::Shown,
        )
    }

    /// Of a `usually` whose case has arisen.
    pub(super) fn of_share(share: &Sums) -> Self {
        let Estimate { mean, low, high } = share.estimate(Scale::Share);
        if mean - CAUTION * (mean - low) > 0.5 {
            Self::new(Status::Holds, Ground::Sample)
        } else if mean + CAUTION * (high - mean) < 0.5 {
            Self::new(Status::Fails, Ground::Sample)
        } else {
            Self::new(Status::Untested, Ground::TooClose)
        }
    }

    /// The index of the line that speaks for a claim, among all its lines. `lengths` are those of its alternatives.
    pub fn deciding(lines: &[Self], lengths: impl Iterator<Item = usize>) -> usize {
        let mut end = 0;
        let of_each = lengths.filter_map(|length| {
            end += length;
            let own = end - length..end;
            let unaskable = own.clone().find(|&at| lines[at].ground >= Ground::Unaskable);
            unaskable.or(own.min_by_key(|&at| lines[at].merit()))
        });
        of_each.reduce(|best, at| if lines[at].merit() > lines[best].merit() { at } else { best }).unwrap_or(0)
    }

    /// A proved failure is the worst, and a proved success the best.
    pub(super) fn merit(self) -> (Status, i8) {
        (self.status, if self.status == Status::Holds { -(self.ground as i8) } else { self.ground as i8 })
    }
}

#[cfg(test)]
mod tests {
    use super::Ground::{NotSeen, Shown, Unaskable};
    use super::Status::{Fails, Holds, Untested};
    use super::Verdict;

    #[test]
    fn a_claim_is_as_good_as_the_worst_line_of_its_best_alternative() {
        let lines = [(Holds, Shown), (Holds, NotSeen), (Fails, NotSeen), (Fails, Shown), (Untested, Unaskable)];
        let lines = lines.map(|(status, ground)| Verdict::new(status, ground));
        let deciding = |lines, lengths: &[usize]| Verdict::deciding(lines, lengths.iter().copied());
        assert_eq!(deciding(&lines[..2], &[2]), 1);
        assert_eq!(deciding(&lines[..4], &[4]), 3);
        assert_eq!(deciding(&lines[..4], &[2, 2]), 1);
        assert_eq!(deciding(&lines[2..4], &[1, 1]), 0);
        assert_eq!(deciding(&lines, &[5]), 4);
    }
}
