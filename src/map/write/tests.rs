use proptest::prelude::*;

use super::*;
use crate::chance::seeded_cases;
use crate::content::{Kind, Terrain};
use crate::grid::{Grid, Pos};
use crate::map::legend::tile_named;
use crate::map::read::{Format, MapFile};
use crate::map::{Draft, Header, HeaderKey, Legend, Tile, resized};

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
    assert_eq!(
        painted("#, #,#,#\n#, @,.,#\n#, #,#,#", (2, 1), "water"),
        "#, #,#,#\n#, @,~,#\n#, #,#,#"
    );
}

#[test]
fn rows_with_no_wall_round_them_go_below_a_marker() {
    let written = painted("Field\n#@_#  ; the ditch\n....\nBye now\n", (1, 1), "ram");
    assert_eq!(written, "Field\ngrid:\n#@_#\n.r..\n\n; the ditch\nBye now\n");
}

/// A new terrain may have any of these for its glyph.
#[test]
fn any_punctuation_can_stand_for_a_terrain() {
    let lock = Tile::Ground(Terrain::Lock);
    for glyph in ('!'..='~').filter(|it| it.is_ascii_punctuation() && !"#@".contains(*it)) {
        let legend = Legend::from_iter([(glyph.into(), lock)]);
        for rows in ["#######/#@mmmm#/#m.m.m#/#m.m.m#/#######", "mmm/m@m/mmm", "m.m.m/m.m.m/@"] {
            let mut map = draft(&MapFile::typed(&format!("grid:/{rows}").replace('/', "\n")), 1);
            map.tiles = map.tiles.map(|&it| if matches!(it, Tile::Monster(_)) { lock } else { it });
            let mut speller = speller::Speller::new(&map, Legend::default());
            speller.define(glyph, lock);
            let text = fresh::written(&map, &mut speller);
            assert!(text.contains(&legend.to_string()));
            assert_eq!(draft(&file(&text), 1), map, "{text}");
        }
    }
}

#[test]
fn a_header_may_say_anything() {
    let hint = "tiledversion des.map( ### $";
    let text = edited("#####\n#@..#\n#####\n", 1, |it| it.header.hint = Some(hint.into()));
    assert_eq!(draft(&file(&text), 1).header.hint.unwrap(), hint);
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
    assert_eq!(draft(&file(&written), 1).tiles[Pos::new(2, 1)], Tile::Ground(Terrain::Door));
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
    assert_eq!(reordered(&text, &[2, 1]), format!("{credits}{b}{a}\r\nBye now\r\n"));
    assert_eq!(reordered(&text, &[2]), format!("{credits}{b}\r\nBye now\r\n"));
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

/// Ways to write one map. A `/` ends a line.
const MAPS: &[&str] = &[
    "Cave/  ####/###  ##/#@ + m#  ; here/#######/The end",
    "@.../.m../....",
    "name: Next/#@k#",
    "#@..m#",
    "stance: case/XXXXX/X@MmX/X...X/XXXXX",
    "11111/1@001/10001/11111",
    "OOOOO/O@..O/OOOOO",
    "par: 1/# # # #/# P . #/# # # #",
    "#,#,#,#/#,@,.,#/#,.,\",#/#,#,#,#",
    "hint: a/hint: b/+-----+/|@ +  |/|  | $|/+-----+",
    "+--+--+/|@.|..|/+--+--+",
    "######/#@  $#/#    #/#    #/######",
    "~~~/######/#@...#/; the hall/#..S.#/######/...",
    "######//#@...#//#....#//######",
    "legend: m=wall A=player ,=lock/######/#A.m,#/#,,..#/######",
    "legend: \" \"=water +=key/######/#@ + #/######",
    "fog: yes/grid:/  cat/ @ + g/....",
    "rows = [/  \"######\",/  \"#@...#\",/  \"#....#\",/  \"######\"/]",
    "1 ######/2 #@...#/3 ######",
];

fn any_file() -> impl Strategy<Value = MapFile> {
    let maps = prop::collection::vec(prop::sample::select(MAPS), 1..4);
    (maps, prop::sample::select(&["\n", "\r\n"][..]))
        .prop_map(|(maps, end)| file(&(maps.join("//") + "/").replace('/', end)))
}

fn drafts(file: &MapFile) -> Vec<Option<Draft>> {
    let levels = file.levels().unwrap();
    (1..=levels.count()).map(|level| levels.level(level).ok().map(|it| it.draft)).collect()
}

/// Rows in a program or a listing cannot go below `grid:`, and any others can.
fn is_wrapped(file: &MapFile) -> bool {
    file.text().contains("rows =") || file.text().contains("2 #")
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
        prop_assert_eq!(&draft(&file(&typed(&written)), 1), &written);
        let mut cased = written;
        cased.header.set(HeaderKey::Stance, Some("chase")).unwrap();
        let mut flipped = cased.clone();
        flipped.tiles = Grid::from_fn(height, width, |at| cased.tiles[Pos::new(at.y, at.x)]);
        let both = [cased, flipped];
        prop_assert_eq!(drafts(&file(&pack(both.clone()))), both.map(Some));
    }

    #[test]
    fn an_edit_reads_back_the_same_and_changes_no_other_map(
        file in any_file(),
        level: prop::sample::Index,
        dabs in prop::collection::vec((0..99, 0..99, prop_oneof![
            4 => any_tile(), 2 => Just(Tile::WALL), 2 => Just(Tile::FLOOR), 1 => Just(Tile::Player),
        ]), 0..6),
        is_inside: bool,
        growth in prop::option::weighted(0.2, (-1..3i32, -1..3i32, any::<bool>())),
        entry in prop::option::weighted(0.3, prop::sample::select(&[
            (HeaderKey::Stance, Some("case")), (HeaderKey::Stance, None), (HeaderKey::Hint, None),
            (HeaderKey::Par, None), (HeaderKey::Name, None), (HeaderKey::Name, Some("B")),
        ][..])),
    ) {
        let mut expected = drafts(&file);
        let level = level.index(expected.len());
        let Ok(old) = file.levels().unwrap().known(level + 1) else { return Ok(()) };
        if old.format != Format::Typed {
            return Ok(());
        }
        let mut edited = old.draft;
        let mut shift = Pos::default();
        if let Some((x, y, at_top_left)) = growth {
            let size = Pos::new(edited.tiles.width() + x, (edited.tiles.height() + y).max(1));
            if at_top_left {
                shift = Pos::new(x, size.y - edited.tiles.height());
            }
            edited.tiles = resized(&edited.tiles, size, shift);
        }
        let place = |at: i32, side: i32| if is_inside && side > 2 { 1 + at % (side - 2) } else { at % side };
        for (x, y, tile) in dabs {
            let at = Pos::new(place(x, edited.tiles.width()), place(y, edited.tiles.height()));
            edited.tiles[at] = tile;
        }
        if let Some((key, value)) = entry {
            edited.header.set(key, value).unwrap();
        }
        let written = patched(&file, level + 1, &edited, shift);
        expected[level] = Some(edited);
        match written {
            Some(written) => prop_assert!(drafts(&written) == expected, "{}", written.text()),
            None => prop_assert!(is_wrapped(&file) || expected.len() > 1),
        }
    }

    #[test]
    fn maps_in_any_order_read_back_the_same(
        file in any_file(),
        order in prop::collection::vec((any::<prop::sample::Index>(), prop::bool::weighted(0.3)), 1..5),
    ) {
        let old = drafts(&file);
        let mut slots = Vec::new();
        let mut expected = Vec::new();
        for (index, is_copy) in order {
            let draft = index.get(&old).clone();
            slots.push(match &draft {
                Some(draft) if is_copy => Slot::New(draft.clone().into()),
                _ => Slot::Old(index.index(old.len()) + 1),
            });
            expected.push(draft);
        }
        if let Some(written) = arranged(&file, &slots) {
            prop_assert!(drafts(&written) == expected, "{}", written.text());
        }
    }
}
