//! The Sok format's short way to write rows: `3#` is `###`, and `2(#-)` is `#-#-`.

#[derive(Debug, PartialEq)]
pub(super) enum Unexpandable {
    /// A count of nothing, or a bracket without its fellow.
    Malformed,
    TooLong,
}

/// `text` written out, in at most `limit` bytes.
pub(super) fn expand(text: &str, limit: usize) -> Result<String, Unexpandable> {
    let mut out = String::new();
    let mut count = None::<usize>;
    // Where each open bracket's text starts, and how often it is to stand.
    let mut open = Vec::new();
    for glyph in text.chars() {
        let (start, times) = match (glyph, glyph.to_digit(10)) {
            (_, Some(digit)) => {
                count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit as usize));
                continue;
            }
            ('(', _) => {
                open.push((out.len(), count.take().unwrap_or(1)));
                continue;
            }
            (')', _) => open.pop().filter(|_| count.is_none()).ok_or(Unexpandable::Malformed)?,
            _ => {
                out.push(glyph);
                (out.len() - glyph.len_utf8(), count.take().unwrap_or(1))
            }
        };
        if times == 0 {
            return Err(Unexpandable::Malformed);
        } else if (out.len() - start).saturating_mul(times).saturating_add(start) > limit {
            return Err(Unexpandable::TooLong);
        } else if times > 1 {
            out.push_str(&out[start..].repeat(times - 1));
        }
    }
    if open.is_empty() && count.is_none() { Ok(out) } else { Err(Unexpandable::Malformed) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_and_brackets_nest_and_are_bounded() {
        assert_eq!(expand("2(3(#-)#)|", 99).as_deref(), Ok("#-#-#-##-#-#-#|"));
        assert_eq!(expand("9999(9999(9999#))", 1 << 20), Err(Unexpandable::TooLong));
        for text in ["#1", "2(#", "#)", "0#"] {
            assert_eq!(expand(text, 99), Err(Unexpandable::Malformed));
        }
    }
}
