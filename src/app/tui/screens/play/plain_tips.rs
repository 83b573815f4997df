//! Words for the tips that point at something which is drawn.

/// By the tip's name. `{}` stands for its key, as in the tip itself.
const TIPS: [(&str, &str); 8] = [
    (
        "marks",
        "A marked move costs a heart, or more if it says so. Marks are exact: any other move is safe for this turn.",
    ),
    (
        "kills",
        "You are told which moves get monsters killed. Each kill pays a charge and loot, and several at once pay more.",
    ),
    (
        "horn",
        "{} blows the horn. It takes charges but no turn, and flips the monsters in its reach. Step onto an evader to catch it.",
    ),
    ("corner", "No diagonal step cuts a corner of wall or of water, for you or for them."),
    (
        "lane",
        "A blow, a shot or a flood is coming next turn. A monster that you lead into its way dies.",
    ),
    (
        "flip-end",
        "A flip lasts a few turns. Then the monster turns back, and for three turns it cannot be flipped.",
    ),
    ("arrival", "A new monster is on its way. They keep coming, so waiting has a price."),
    (
        "chamber",
        "A sealed door hides a relic, a captive or a bargain, and {} on it tells which. Opening it brings the warden sooner.",
    ),
];

pub(super) fn reworded(name: &str) -> Option<&'static str> {
    TIPS.iter().find(|it| it.0 == name).map(|it| it.1)
}
