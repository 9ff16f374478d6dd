//! The page's own files and the shipped art. All are embedded in the program, so no request reaches the disk.

use rangeband_assets as assets;

#[derive(Debug)]
pub struct File {
    pub(crate) kind: &'static str,
    pub(crate) bytes: &'static [u8],
    /// The page and its script are asked for anew, so that they always fit the program.
    pub(crate) may_be_cached: bool,
}

pub(crate) fn find(path: &str) -> Option<File> {
    let path = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let (stem, extension) = path.split_once('.')?;
    let is_plain = stem.bytes().all(|letter| letter.is_ascii_alphanumeric() || b"-_/".contains(&letter));
    let kind = match extension {
        _ if !is_plain => return None,
        "ttf" if stem == "inter" => {
            return Some(File { kind: "font/ttf", bytes: ttf_inter::REGULAR, may_be_cached: true });
        }
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    let is_art = stem.starts_with("art/");
    let text = if is_art { assets::text(path) } else { assets::text(&format!("phone/{path}")) }?;
    Some(File { kind, bytes: text.as_bytes(), may_be_cached: is_art })
}
