//! Objects made from templates.

use std::fs;

use super::*;

const SETS: &str = "sets/mine.tsx";

/// In the map, Kado's tiles start at 101.
fn with_files(files: &[(&str, &str)], objects: &str) -> Converted {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in [(SETS, own_tileset("", "").as_str())].iter().chain(files) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    let map = tmx(4, 2, &format!("<tileset firstgid='101' source='{SETS}'/><objectgroup>\n{objects}</objectgroup>"));
    Converted::from_bytes(&folder.path().join("a.tmx"), map.as_bytes(), &Choice::default())
}

#[test]
fn a_templates_tile_is_numbered_by_its_own_tileset_and_an_instances_by_the_maps() {
    let xml = format!(
        "<template><tileset firstgid='1' source='../{SETS}'/>\
        <object gid='{SPIKES}' width='16' height='16' rotation='90'/></template>"
    );
    let json = format!(
        r#"{{"type":"template","tileset":{{"firstgid":1,"source":"..\\{SETS}"}},
        "object":{{"gid":{SPIKES},"width":16,"height":16,"rotation":90,"type":""}}}}"#
    );
    let flipped = (100 + SPIKES) | 1 << 30;
    let objects = format!(
        "<object template='parts/a' x='0' y='0'/><object template='parts/a' gid='{flipped}' x='32' y='16'/>\
        <object template='parts/a' rotation='0' x='48' y='16'/>"
    );
    for template in [xml, json] {
        let converted = with_files(&[("parts/a", &template)], &objects);
        assert_eq!((text_of(&converted).as_str(), messages(&converted)), (">..^\n..<.\n", vec![]));
    }
}

#[test]
fn an_instance_takes_its_class_size_and_properties_from_its_template_unless_it_has_its_own() {
    let template = "<template><object type='door' width='16' height='32'>\
        <properties><property name='colour' value='red'/></properties></object></template>";
    let objects = "<object template='a.tx'/><object template='a.tx' type='key' x='16' width='16' height='16'/>\
        <object template='a.tx' x='48'><properties><property name='colour' value='gold'/></properties></object>";
    let expected = "glyph d: door colour=red\nglyph k: key colour=red\n---\ndk.D\nd..D\n";
    assert_eq!(text_of(&with_files(&[("a.tx", template)], objects)), expected);
}

#[test]
fn a_fault_in_a_template_is_placed_at_its_instance() {
    let pink = "<template><object type='key'><properties><property name='colour' value='pink'/></properties>\
        </object></template>";
    for (template, words) in [
        (pink, "`pink` is not a value for `colour`"),
        ("<template/>", "cannot use the template `a.tx`: it holds no object"),
        ("<map/>", "it is not a template, but a `map`"),
        ("<template>\n<object", "truncated (its line 2"),
    ] {
        let converted = with_files(&[("a.tx", template)], "<object template='a.tx'/>");
        assert!(converted.draft.is_none());
        assert_says(&converted, words);
        assert_says(&converted, "a.tmx:3:1");
    }
}
