//! Rule sets so plain that the engine's short cuts are at work in them, as they are in few of the others.

use super::{Outfit, RuleSet, Writer};
use crate::engine::Random;

/// None of these makes a step do more than move its piece.
const OF_STEPS: [&str; 26] = [
    "a step carries on if another piece stands there",
    "a step carries on if another piece stands there",
    "a step carries on if a foe stands there",
    "a step carries on if an own piece stands there",
    "a step carries on if it ends on a gate",
    "a step stops short if a foe stands there and it ends on a gate",
    "a step that would pass off bounces back",
    "a step goes to 3 instead if it begins at start and the count is 1",
    "a step is forbidden if an own piece stands there",
    "a step is forbidden if a foe stands there and it ends on a gate",
    "a step is forbidden if at least 2 foes stand there",
    "a step is forbidden if at least 2 own pieces stand there",
    "a step is forbidden if exactly 1 own piece stands there",
    "a step is forbidden if it passes off",
    "a step is forbidden if it begins at start and the count is 2",
    "a step is forbidden if it begins at start and the throw is 1, any",
    "a step is forbidden if an own piece is at start and it does not begin at start",
    "a step is forbidden if it ends off and not every own piece is on stage 3 onward or off",
    "a step is forbidden if it passes off and an own piece stands behind where it began",
    "a step is forbidden if it ends on a gate and no foe is off",
    "a step is allowed if it ends on 4",
    "prefer a play if the play does not pass off",
    "prefer a play if the play uses every count",
    "prefer a play if the play passes off",
    "prefer a play if the play does not pass off or the play does not use every count",
    "a step moves 1 instead if it begins on 6",
];
const OF_POSTURES: [&str; 11] = [
    "a play moves one posture",
    "prefer a play if the play moves high",
    "after the play, for each group that moved, if it passed a gate: it becomes high",
    "after the play, for each group that moved, if it passed a gate: it becomes high",
    "after the play, for each group that moved, if (it passed 4 and it passed 5) or it passed 6: it becomes top",
    "after the play, for each group that moved, if it stands on a gate: it becomes low",
    "after the play, for each group that moved, if it was high and it is on 5: it becomes peak",
    "after the play, for each group that moved, if it was peak: it becomes high",
    "after the play, for each group that moved, if a foe stands there: it becomes high",
    "when a group becomes top: the side scores 1",
    "a step is forbidden if it is top and it ends on a gate",
];
const OF_EFFECTS: [&str; 13] = [
    "when a group lands on a foe: the foes there go to start",
    "when a group lands on a foe: the foes there go to start",
    "when a group lands, if a foe stands there: the foes there go to start, and the side throws again",
    "when a group lands on a gate: the pieces there go to start",
    "when a group lands on 4: the side throws again",
    "when a group lands on 5: it jumps back 2",
    "when a group lands on 6: the own pieces on 4 go to 6",
    "after a step, if an own piece stands there: it joins the own pieces there",
    "after a step, if no foe stands there and it is on a gate: the side scores 1",
    "after the play, if the play passes off: the side scores 1",
    "after the throw, if the throw is z, z: the side throws again\n  throws are banked",
    "prefer a step if it ends on a gate",
    "after the throw, if the throw is 1, 2 and the side is red and at least 2 foes are on the board: blue leaves the round",
];

impl RuleSet {
    pub fn plain_of_seed(seed: u64) -> Self {
        let mut writer = Writer { random: Random::new(seed, 2), outfit: Outfit::default() };
        let mut set =
            std::iter::repeat_with(|| writer.plain_frame()).take(100).find(|set| set.compile().is_ok()).unwrap();
        let mut lines: Vec<&str> = (0..writer.below(5)).map(|_| writer.pick(&OF_STEPS)).collect();
        if !writer.outfit.postures.is_empty() {
            lines.extend((0..1 + writer.below(4)).map(|_| writer.pick(&OF_POSTURES)));
        }
        let effects = if set.pieces.is_empty() { writer.below(3) } else { writer.below(5) / 4 };
        lines.extend((0..effects).map(|_| writer.pick(&OF_EFFECTS)));
        for (number, line) in lines.into_iter().enumerate() {
            let overriding = set.overriding();
            set.add_rule(number, vec![line.to_owned()], overriding);
        }
        set
    }
}

impl Writer {
    fn plain_frame(&mut self) -> RuleSet {
        let mut set = self.frame();
        self.outfit.postures = ["low", "high", "top", "peak"][..self.pick(&[0, 0, 4])].to_vec();
        let each = if set.sides.len() > 2 { 2 } else { self.pick(&[1, 2, 2, 3, 3, 4, 5]) };
        set.pieces = ["p=1", "q=2", "r=3", "s=4", "t=5"][..self.pick(&[0, each])].to_vec();
        let mut equipment = vec![format!("each side has {each} pieces")];
        equipment
            .extend((!self.outfit.postures.is_empty()).then(|| format!("postures {}", self.outfit.postures.join(" "))));
        equipment.extend((set.sides.len() == 4).then(|| "partners red and green".to_owned()));
        let moves = self.pick(&[
            "on any throw: a piece moves the total",
            "on x, y: a piece moves x, y\n  on x, x: a piece moves x, x",
            "on x, y: a piece moves x, y\n  on x, x: a piece moves x",
            "on x, y: a piece moves x, y\n  on x, x: a piece moves x, x, x",
            "on x, y: a piece moves x, y\n  on x, x: a piece moves x, back 1",
        ]);
        for (name, lines) in &mut set.rules {
            match name.as_str() {
                "Equipment" => lines.clone_from(&equipment),
                "Dice" => *lines = vec!["dice 2 of 1 to 3".into()],
                "Move" => *lines = vec![moves.into(), "each count is a step".into()],
                _ => {}
            }
        }
        set
    }
}

#[test]
fn every_plain_line_gets_into_some_rule_set() {
    let texts: Vec<String> = (0..300).map(|seed| RuleSet::plain_of_seed(seed).text()).collect();
    let lines = OF_STEPS.iter().chain(&OF_POSTURES).chain(&OF_EFFECTS);
    let left_out: Vec<_> = lines.filter(|&line| !texts.iter().any(|text| text.contains(line))).collect();
    assert!(left_out.is_empty(), "{left_out:#?}");
}
