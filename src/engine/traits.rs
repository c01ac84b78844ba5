//! What a game's rules never do, so that the engine need not allow for it. All of it follows from their footprints.

use crate::game::{Aspects, Assertion, Game, Known, Lifetime, MAX_SIDES, Moment, Occasion, PieceSet, SideId};

#[derive(Clone, Copy)]
pub struct Traits {
    pub counts_throws: bool,
    pub counts_like_throws: bool,
    /// Whether a rule with effects asks whom a group met.
    pub remembers_encounters: bool,
    pub prefers_steps: bool,
    /// Whether a rule has a say in steps that the table of leads knows nothing of.
    pub examines_every_step: bool,
    /// Whether a step can be bound by the terms of its count, or pick so many pieces to go with it.
    pub picks_company: bool,
    pub parts_groups: bool,
    pub offers_choices: bool,
    /// Whether pieces have no names, and whether they also carry no counters.
    pub are_pieces_alike: bool,
    pub are_interchangeable: bool,
    /// Whether any rule makes groups.
    pub has_groups: bool,
    pub revisits_a_place: bool,
    /// Whether the rules of a step can change nothing but where pieces stand, their postures and their marks.
    pub steps_change_only_pieces: bool,
    /// Whether two plays of one throw lead to one position just if their steps leave the pieces on the same stations.
    pub stations_tell_plays_apart: bool,
    /// Whether the rest of a play depends only on the position that it has come to, and not on the steps that led there.
    pub forgets_the_way: bool,
    /// Whether plays of two steps can be listed as [pairs](super::pairs).
    pub has_plain_pairs: bool,
    pub remembers_throws: bool,
    /// Whether a rule or a claim of the end of a turn or a round asks about the throw, and whether a rule does.
    pub remembers_played: bool,
    pub rules_ask_what_was_played: bool,
    pub remembers_first_off: bool,
    pub has_start_rules: bool,
    /// Whether any of a position's records is kept, or a tally lasts for a turn.
    pub keeps_records: bool,
    /// Whether a side can leave the round, or win it outright.
    pub decides_outright: bool,
    /// Whether the side's pieces may end elsewhere than its steps take them, even if no step triggers a rule.
    pub displaces_own: bool,
    /// Whether a rule that a step triggers can move them.
    pub steps_displace_own: bool,
    /// Whether a step must land in full even where no rule applies: to remember an encounter, or to part a group.
    pub lands_in_full: bool,
    /// Whether groups can be made or parted other than by taking along.
    pub regroups: bool,
    /// Whether a rule after the play could tell two orders of the same steps apart.
    pub heeds_order_of_steps: bool,
    /// Whether a jump can make a play pass off.
    pub jumps_past_off: bool,
    pub read_by_rules: Aspects,
    /// What can make a difference to whether passes ever lead to a play.
    pub read_while_passing: Aspects,
    /// For each side, pieces that must be off before it can end the round.
    pub off_before_end: [PieceSet; MAX_SIDES],
}

impl Traits {
    /// What some assertions ask about is remembered too.
    pub fn of(game: &Game, assertions: &[Assertion]) -> Self {
        let whole = game.footprint();
        let asked: Aspects = assertions.iter().map(|assertion| assertion.reads(game)).collect();
        let (reads, writes) = (whole.reads | asked, whole.writes());
        let consequences = game.consequences_of_a_play();
        let after_play = game.moment_footprint(Moment::AfterPlayEach) | game.moment_footprint(Moment::AfterPlay);
        let blind_to_order = Aspects::PLACES
            | Aspects::BEARING
            | Aspects::SCORES
            | Aspects::TALLIES
            | Aspects::THROWS_THIS_TURN
            | Aspects::LIKE_THROWS
            | Aspects::NAMES
            | Aspects::SEAT
            | Aspects::THROW
            | Aspects::POSTURE_PLAYED
            | Aspects::COUNTS_USED
            | Aspects::PASSING_OFF
            | Aspects::PLAY_SO_FAR;
        let mut off_before_end = [PieceSet::NONE; MAX_SIDES];
        let decides_outright = writes.contains(Aspects::STANDING);
        for side in game.side_ids().filter(|_| !decides_outright) {
            off_before_end[side] = game.equipment.all_pieces().filter(|piece| prolongs_round(game, side, piece));
        }
        let (step, ledger) = (&game.step, &game.equipment.ledger);
        let is_asked_about = |moment| {
            !game.triggers.at(moment).is_empty()
                || assertions.iter().any(|assertion| assertion.occasion == Occasion::Moment(moment))
        };
        let preferences = &game.turn.preferences;
        let of_plays = preferences.iter().filter(|preference| !preference.of_step);
        let preferring: Aspects = of_plays.map(|preference| preference.condition.reads(game)).collect();
        let prefers_steps = preferences.iter().any(|preference| preference.of_step);
        let picks_company =
            !step.terms.is_empty() || step.take_along.iter().any(|clause| clause.what.selection.so_many.is_some());
        let parts_groups = writes.contains(Aspects::PARTING);
        let offers_choices = writes.contains(Aspects::CHOICE);
        let remembers_throws = reads.contains(Aspects::LAST_THROWS) || is_asked_about(Moment::AfterOpening);
        let asks_what_was_played = |assertion: &Assertion| {
            matches!(assertion.occasion, Occasion::RoundEnd | Occasion::Moment(Moment::TurnEnd | Moment::AfterRound))
                && assertion.reads(game).contains(Aspects::THROW)
        };
        let rules_ask_what_was_played = game.footprint_after_the_turn().reads.contains(Aspects::THROW);
        let remembers_played = rules_ask_what_was_played || assertions.iter().any(asks_what_was_played);
        let remembers_first_off = reads.contains(Aspects::FIRST_OFF);
        let has_start_rules = is_asked_about(Moment::RoundStart) || is_asked_about(Moment::TurnStart);
        let carries_counters = ledger.of_pieces().next().is_some();
        let has_groups = game.has_groups();
        let displaces = |moment| game.moment_footprint(moment).writes().contains(Aspects::OWN_PLACES);
        let of_the_step = [Moment::Landing, Moment::AfterStep];
        let after_the_steps = || Moment::following_a_play().filter(|moment| !of_the_step.contains(moment));
        let displaces_own = after_the_steps().any(displaces) || offers_choices || parts_groups || picks_company;
        let heeds_order_of_steps = !blind_to_order.contains(after_play.reads);
        let jumps_past_off = consequences.writes().contains(Aspects::PASSING_OFF);
        let becoming = game.moment_footprint(Moment::Becoming);
        let of_a_step = game.moment_footprint(Moment::Landing) | game.moment_footprint(Moment::AfterStep) | becoming;
        let steps_change_only_pieces = (Aspects::PLACES | Aspects::BEARING).contains(of_a_step.writes());
        let recalls_the_way = whole.reads.contains(Aspects::PLAY_SO_FAR)
            || !game.triggers.at(Moment::AfterPlayEach).is_empty()
            || (after_play.reads | becoming.reads | preferring).contains(Aspects::EACH_STEP)
            || jumps_past_off && whole.reads.contains(Aspects::PASSING_OFF);
        let steps_trigger_nothing = of_the_step.iter().all(|&at| game.triggers.at(at).is_empty());
        Self {
            counts_throws: reads.contains(Aspects::THROWS_THIS_TURN),
            counts_like_throws: reads.contains(Aspects::LIKE_THROWS),
            remembers_encounters: (consequences.reads | preferring | asked).contains(Aspects::ENCOUNTERS),
            lands_in_full: parts_groups || (after_play.reads | preferring).contains(Aspects::ENCOUNTERS),
            prefers_steps,
            examines_every_step: picks_company || parts_groups || offers_choices || !step.walk.is_empty(),
            picks_company,
            parts_groups,
            offers_choices,
            are_pieces_alike: game.equipment.are_alike(),
            are_interchangeable: game.equipment.are_alike() && !carries_counters,
            has_groups,
            revisits_a_place: game.board.revisits_a_place(),
            steps_change_only_pieces,
            stations_tell_plays_apart: steps_change_only_pieces
                && !decides_outright
                && after_the_steps().all(|moment| game.triggers.at(moment).is_empty())
                && game.equipment.marks.is_empty()
                && !game.equipment.all_postures().has_several(),
            forgets_the_way: !(recalls_the_way || has_groups || offers_choices || carries_counters),
            has_plain_pairs: steps_trigger_nothing
                && !(game.equipment.are_alike()
                    || has_groups
                    || displaces_own
                    || heeds_order_of_steps
                    || prefers_steps)
                && !consequences.reads.contains(Aspects::PASSING_OFF)
                && !preferring.contains(Aspects::ENCOUNTERS),
            remembers_throws,
            remembers_played,
            rules_ask_what_was_played,
            remembers_first_off,
            has_start_rules,
            keeps_records: remembers_throws
                || remembers_played
                || remembers_first_off
                || has_start_rules
                || offers_choices
                || writes.contains(Aspects::THROWS_AHEAD)
                || ledger.entries_lasting(Lifetime::Turn).next().is_some(),
            decides_outright,
            displaces_own,
            steps_displace_own: of_the_step.into_iter().any(displaces),
            regroups: (consequences.sets | consequences.adds).contains(Aspects::GROUPING),
            heeds_order_of_steps,
            jumps_past_off,
            read_by_rules: whole.reads,
            read_while_passing: read_while_passing(game),
            off_before_end,
        }
    }
}

/// A counter that only feeds other idle counters is left out, so that a round can be proved stuck while it rises.
fn read_while_passing(game: &Game) -> Aspects {
    let counters = Aspects::SCORES | Aspects::TALLIES | Aspects::VALUES;
    let moments = Moment::ALL.into_iter().filter(|moment| !moment.needs_a_play_or_an_end());
    let mut matters = !counters | (game.turn_footprint() | game.step_footprint() | game.ending_footprint()).reads;
    loop {
        let before = matters;
        for clauses in moments.clone().map(|moment| game.triggers.at(moment)) {
            for clause in clauses {
                let footprint = game.trigger_footprint(clause);
                if footprint.writes().intersects(matters) {
                    let silencers = clause.overridden_by.iter().map(|index| clauses[index].condition.reads(game));
                    matters |= footprint.reads | silencers.collect();
                }
            }
        }
        if matters == before {
            return matters;
        }
    }
}

/// Whether a side cannot end the round until this piece is off.
fn prolongs_round(game: &Game, side: SideId, piece: usize) -> bool {
    let known = Known { unfinished: PieceSet::of(piece), ..Known::of_side(game, side) };
    known.applying(&game.round.ends).may_hold.is_empty()
}
