use proptest::prelude::*;

use super::*;
use crate::chance::seeded_cases;
use crate::content::Kind;
use crate::map::legend::tile_named;
use crate::map::read::MapFile;
use crate::map::{Header, HeaderKey};

fn file(text: &str) -> MapFile {
    MapFile::decode("map.txt", text.as_bytes(), None).unwrap()
}

fn draft(file: &MapFile, level: usize) -> Draft {
    file.levels().unwrap().known(level).unwrap().draft
}

fn edited(text: &str, level: usize, edit: impl FnOnce(&mut Draft)) -> String {
    let file = file(text);
    let mut draft = draft(&file, level);
    edit(&mut draft);
    patched(&file, level, &draft, Pos::default()).expect(text).text().into()
}

fn painted(text: &str, (x, y): (i32, i32), name: &str) -> String {
    edited(text, 1, |draft| draft.tiles[Pos::new(x, y)] = tile_named(name).unwrap())
}

#[test]
fn one_paint_changes_one_glyph() {
    for text in [
        "legend: X=wall\n\n#####  ; top\n#@._#\n; the hall\n#.X·#\n#####\n",
        "; mine\r\n\r\n  +---+  <- the top\r\n  |@. |  \r\n  +---+\r\nBye now",
        "level = [\n    \"#####\",\n    \"#@..#\",\n    \"#####\"\n]\n",
        "XXXXX\nX@..X\nXXXXX\n",
        "####\n#@.###\n#.. ..#\n #####\n",
    ] {
        assert_eq!(painted(text, (2, 1), "water"), text.replace("@.", "@~"));
    }
    assert_eq!(painted("#, #,#\n#, @,.\n", (2, 1), "loot"), "#, #,#\n#, @,$\n");
}

#[test]
fn a_tile_is_written_as_the_map_most_often_has_it() {
    let text = "legend: X=wall\n#####\n#@.X#\n#####\n";
    assert_eq!(painted(text, (2, 1), "wall"), text.replace("@.", "@#"));
    assert_eq!(painted("XXXXX\nX@..X\nXXXXX\n", (2, 1), "wall"), "XXXXX\nX@X.X\nXXXXX\n");
}

#[test]
fn a_tile_with_no_glyph_gains_an_entry_in_the_legend() {
    let text = "name: A\n\n#####\n#@..#\n#####\n";
    let expected = "name: A\nlegend: 1=mastiff:evade:field\n\n#####\n#@1.#\n#####\n";
    assert_eq!(painted(text, (2, 1), "mastiff:field:evade"), expected);
    let redefined = painted("legend: m=wall\n#@.m#\n", (2, 0), "mastiff");
    assert_eq!(redefined, "legend: m=wall\n#@Mm#\n");
}

#[test]
fn a_neighbour_that_would_change_its_meaning_is_spelt_out() {
    let written = painted("######\n#@+..#\n######\n", (3, 1), "wall");
    assert_eq!(draft(&file(&written), 1).tiles[Pos::new(2, 1)], DOOR);
}

#[test]
fn a_level_goes_back_into_its_pack_and_its_header_with_it() {
    let text = "pack: P\nname: A\n#@.#\n\nHEARTS = 2\npar: 9\n\n#.@#\n\nname: C\n#@m#\n";
    let written = edited(text, 2, |draft| {
        draft.tiles[Pos::new(1, 0)] = Tile::monster(Kind::Ram);
        for (key, value) in [(HeaderKey::Par, None), (HeaderKey::Fog, Some("yes"))] {
            draft.header.set(key, value).unwrap();
        }
    });
    assert_eq!(written, text.replace("par: 9", "fog: yes").replace("#.@#", "#r@#"));
}

#[test]
fn a_resize_keeps_each_comment_with_its_row() {
    let old = file("+--+  // north\n|@_|  // home\n+--+  // south\n");
    let wider = draft(&file("#####\n#...#\n#.@.#\n#####\n"), 1);
    let written = patched(&old, 1, &wider, Pos::new(1, 1)).unwrap();
    assert_eq!(written.text(), "+---+  // north\n|___|\n|_@_|  // home\n+---+  // south\n");
}

#[test]
fn a_file_keeps_its_encoding() {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let file = MapFile::decode("", &utf16("\u{feff}#@.#\r\n"), None).unwrap();
    let written = patched(&file, 1, &draft(&MapFile::typed("#@$#"), 1), Pos::default()).unwrap();
    assert_eq!(written.encode(), utf16("\u{feff}#@$#\r\n"));
}

fn reordered(text: &str, order: &[usize]) -> String {
    let order: Vec<_> = order.iter().copied().map(Slot::Old).collect();
    arranged(&file(text), &order).expect(text).text().into()
}

#[test]
fn a_map_moves_with_its_comments_and_the_credits_stay_at_the_top() {
    let [credits, a, b] = [
        "; mine\r\npack: P\r\nauthor: Al\r\n",
        "\r\nname: A\r\n#@.#  ; easy\r\n",
        "\r\n; hard\r\nname: B\r\n#@m#\r\n",
    ];
    let text = format!("{credits}{a}{b}Bye now\r\n");
    assert_eq!(reordered(&text, &[2, 1]), format!("{credits}{b}{a}Bye now\r\n"));
    assert_eq!(reordered(&text, &[2]), format!("{credits}{b}Bye now\r\n"));
}

#[test]
fn a_map_that_moves_keeps_the_meaning_of_its_glyphs() {
    let text = "legend: X=water\n#@X#\n\nname: B\n#@Xo#\n\nlegend: o=ermine\n#@o#\n";
    let expected = "legend: o=ermine\n#@o#\n\nname: B\nlegend: X=water o=mastiff\n#@Xo#\n";
    assert_eq!(reordered(text, &[3, 2]), expected);
}

fn any_tile() -> impl Strategy<Value = Tile> {
    let bred =
        ["mastiff:evade", "ermine:evade:brick", "golem:stone"].map(|it| tile_named(it).unwrap());
    prop::sample::select(Vec::from_iter(Tile::all().filter(|&it| it != Tile::Player).chain(bred)))
}

proptest! {
    #![proptest_config(seeded_cases(1000))]

    #[test]
    fn a_new_file_reads_back_the_same(
        width in 1..9, height in 1..7, start in 0..99, is_walled: bool, has_header: bool,
        palette in prop::collection::vec(any_tile(), 1..6),
        picks in prop::collection::vec(0..99usize, 64),
    ) {
        let is_edge = |at: Pos| at.x == 0 || at.y == 0 || at.x == width - 1 || at.y == height - 1;
        let pick = |at: Pos| palette[picks[(at.y * 9 + at.x) as usize] % palette.len()];
        let mut tiles = Grid::from_fn(width, height, |at| if is_walled && is_edge(at) { Tile::WALL } else { pick(at) });
        tiles[Pos::new(start % width, start % height)] = Tile::Player;
        let written = Draft { header: Header { name: has_header.then(|| "A: b".into()), ..Header::default() }, tiles };
        prop_assert_eq!(draft(&file(&typed(&written)), 1), written);
    }

    #[test]
    fn any_paint_can_be_saved_in_place(
        text in prop::sample::select(&[
            "Cave\n  ####\n###  ##\n#@ + m#  ; here\n#######\nThe end\n",
            "@...\n.m..\n....\n\nname: Next\n#@k#\n",
            "stance: case\nXXXXX\nX@MmX\nXXXXX\n",
            "par: 1\n# # # #\n# P . #\n# # # #\n",
        ][..]),
        dabs in prop::collection::vec((0..99, 0..99, any_tile()), 1..8),
    ) {
        let file = file(text);
        let mut edited = draft(&file, 1);
        for (x, y, tile) in dabs {
            let at = Pos::new(x % edited.tiles.width(), y % edited.tiles.height());
            edited.tiles[at] = tile;
        }
        let written = patched(&file, 1, &edited, Pos::default());
        prop_assert_eq!(written.map(|it| draft(&it, 1)), Some(edited));
    }
}
