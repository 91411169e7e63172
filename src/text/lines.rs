//! Where lines break, how long they take to read, and the boxes that a pack's words must fit.

use super::{KEY_END, KEY_START, font};

/// In Japanese and Chinese no line begins with one of these, or ends with one of the next.
const NEVER_FIRST: &str = "、。，．・：；！？‼⁇⁈⁉）］｝｠〉》」』】〕〗〙〞〟’”»…‥‐–—―゠ー〜～％‰°℃々〻ゝゞヽヾ゛゜\
    ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ｡｣､･ｧｨｩｪｫｬｭｮｯｰﾞﾟ,.:;!?)]}%·♪";
const NEVER_LAST: &str = "（［｛｟〈《「『【〔〖〘〝｢‘“«￥＄￡＃([{$¥£#";

/// A box, in pixels and lines.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub width: f32,
    pub lines: usize,
}

impl Room {
    /// Beside a portrait.
    pub const SPEECH: Self = Self { width: 232.0, lines: 3 };
    pub const NARRATION: Self = Self { width: 308.0, lines: 2 };
    /// A longer sign turns pages. No more lines fit either above her or below, wherever she is in the picture.
    pub const SIGN: Self = Self { width: 150.0, lines: 5 };
    /// On the shelf, which holds less than the card.
    pub const KEEPSAKE_STORY: Self = Self { width: 142.0, lines: 6 };
    /// Of a level or a keepsake, in a list.
    pub const NAME: Self = Self { width: 116.0, lines: 1 };
    pub const CHAPTER_TITLE: Self = Self { width: 100.0, lines: 1 };

    pub fn holds(self, text: &str) -> bool {
        wrap(text, self.width, font::advance).len() <= self.lines
    }
}

/// Written with no spaces between words.
pub fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{2e80}'..='\u{312f}' | '\u{3190}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ffef}')
}

/// An ideograph, a kana or a Hangul syllable counts as two: it is as wide, and says as much.
pub fn letters_in(text: &str) -> usize {
    text.chars().map(|it| 1 + usize::from(is_unspaced(it) || ('\u{ac00}'..='\u{d7a3}').contains(&it))).sum()
}

/// The last place in `line` at which another could begin.
fn last_break(line: &str) -> Option<usize> {
    let (mut place, mut is_on_key) = (None, false);
    for ((at, letter), next) in line.char_indices().zip(line.chars().skip(1)) {
        is_on_key = letter == KEY_START || is_on_key && letter != KEY_END;
        let may_part = (is_unspaced(letter) || is_unspaced(next))
            && next != ' '
            && !(NEVER_LAST.contains(letter) || NEVER_FIRST.contains(next));
        if !is_on_key && (letter == ' ' || may_part) {
            place = Some(at + letter.len_utf8());
        }
    }
    place
}

/// Breaks at spaces, and between the letters of Japanese and Chinese where their rules allow. Any other word is
/// broken only if it is too long for a line of its own.
pub fn wrap(text: &str, widest: f32, advance: impl Fn(char) -> f32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (mut line, mut pen) = (String::new(), 0.0);
        for letter in paragraph.chars() {
            let is_first = line.is_empty();
            line.push(letter);
            pen += advance(letter);
            if letter != ' ' && !is_first && pen - 1.0 > widest {
                let rest = line.split_off(last_break(&line).unwrap_or(line.len() - letter.len_utf8()));
                lines.push(line.trim_end_matches(' ').to_owned());
                line = rest.trim_start().to_owned();
                pen = line.chars().map(&advance).sum();
            }
        }
        lines.push(line.trim_end_matches(' ').to_owned());
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_script_breaks_by_its_own_rules() {
        for expected in [
            "時計が止|まったよ。",
            "さあ行こ|う！」",
            "她说过：|“快跳！”",
            "按住|Space|键",
            "押す|\u{f000}右側\u{f001}と",
            "次に|\u{f000}右側\u{f001}",
            "a |\u{f000} ,\u{f001}",
            "それは|〝冬〟",
            "시계가 |멈췄다. |탑으로 |올라가자",
            "Не |стой",
        ] {
            let lines = wrap(&expected.replace('|', ""), 4.0, |_| 1.0);
            let expected = expected.replace(" |", "|");
            assert_eq!(lines.join("|"), expected);
        }
    }
}
