//! Text on its way to a person.

/// `text` with every character that a terminal would obey, rather than show, replaced.
pub(crate) fn printable(text: &str) -> String {
    text.chars().map(|c| if is_command(c) { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

/// Control codes, and the marks that change the direction of what follows.
pub(crate) fn is_command(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` made printable and cut to `limit` characters.
pub(crate) fn excerpt(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// "1 turn", "2 turns".
pub(crate) fn count<N: std::fmt::Display + PartialEq + From<u8>>(number: N, noun: &str) -> String {
    let ending = if number == N::from(1) { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// "a, b and c".
pub(crate) fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// "a mastiff", "an adder".
pub(crate) fn with_article(noun: &str) -> String {
    let article = if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
    format!("{article} {noun}")
}

/// `text` with a capital first letter.
pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// The one of `names` that `slip` is most likely a mistyping of, if it is close to any.
#[cfg(feature = "game")]
pub(crate) fn nearest<'a>(slip: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let slip = slip.to_lowercase();
    let slips = |name: &str| strsim::osa_distance(&slip, &name.to_lowercase());
    // One wrong letter in three is as far as a slip goes.
    names.min_by_key(|name| slips(name)).filter(|name| slips(name) * 3 <= name.len())
}

/// An enum whose variants have fixed names, which flags, files and the bot protocol share.
pub(crate) trait Named: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    /// The variant called `name` in any letter case, or a message that lists the names.
    fn named(name: &str) -> Result<Self, String> {
        let index = index_of_name(name, Self::ALL.len(), &|index| Self::ALL[index].name())?;
        Ok(Self::ALL[index])
    }

    /// The variant `steps` further on, wrapping round.
    fn cycled(self, steps: isize) -> Self {
        cycled(Self::ALL, |it| it == self, steps)
    }
}

/// The body of [`Named::named`], which is then compiled once and not for each enum.
fn index_of_name(
    name: &str,
    count: usize,
    name_at: &dyn Fn(usize) -> &'static str,
) -> Result<usize, String> {
    (0..count).find(|&index| name_at(index).eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names: Vec<_> = (0..count).map(name_at).collect();
        format!("`{}` is not one of {}", excerpt(name, 30), names.join(", "))
    })
}

#[cfg(feature = "game")]
impl<T: strum::VariantArray + Copy + PartialEq + Into<&'static str>> Named for T {
    const ALL: &'static [Self] = T::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}

/// The choice that is `steps` on from the current one, or from the first if none is current.
pub(crate) fn cycled<T: Copy>(all: &[T], is_current: impl Fn(T) -> bool, steps: isize) -> T {
    let index = all.iter().position(|&it| is_current(it)).unwrap_or(0);
    all[(index as isize + steps).rem_euclid(all.len() as isize) as usize]
}

/// Goes through each variant, and then `None`.
pub(crate) fn cycled_or_none<T: Named>(current: Option<T>, steps: isize) -> Option<T> {
    let all: Vec<_> = [None].into_iter().chain(T::ALL.iter().copied().map(Some)).collect();
    cycled(&all, |it| it == current, steps)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_are_defused_and_other_scripts_kept() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}\u{200f}\u{61c}Höhle 洞"), "a�[2J����Höhle 洞");
    }

    #[test]
    fn an_excerpt_is_cut_between_characters() {
        assert_eq!(excerpt("洞窟の地図", 2), "洞窟...");
    }
}
