//! A code at the end of a web address.

use super::holds_code;

/// Whether `#` and a code can follow it, and a chat program will take the whole for one link.
pub(crate) fn is_address(text: &str) -> bool {
    let rest = text.strip_prefix("https://").or(text.strip_prefix("http://"));
    let is_allowed =
        |letter: char| letter.is_alphanumeric() || (letter.is_ascii_graphic() && !r#"#<>"\`"#.contains(letter));
    // A reader takes the first code that it finds.
    rest.is_some_and(|rest| !rest.is_empty() && !rest.starts_with('/') && rest.chars().all(is_allowed))
        && !holds_code(text)
}

/// The code alone, if there is no address.
pub(crate) fn link_to(code: String, address: Option<&str>) -> String {
    address.map(|address| format!("{address}#{code}")).unwrap_or(code)
}
