//! The routes and the clearings' layouts that regions are made of.

/// `S` is the start, `F` a fight, `R` the rival, `G` the glade, `X` the secret and `B` the boss. A `:` is a hidden
/// passage. Each route has a fork.
pub const ROUTES: [&str; 4] = [
    "\
S-F-F:X
  | |
  R-F-G
      |
    B-F",
    "\
F-B
|
G-F:X
| |
R-F-F-S",
    "\
S-F-F-G
  :   |
  X R-F
    | |
    B-F",
    "\
F-F-G:X
| | |
F-R F-B
|
S",
];

pub const LAYOUT_WIDTH: i32 = 19;
pub const LAYOUT_HEIGHT: i32 = 15;

// A layout gives only its top half and the left of its middle row. The rest is the same, turned half a turn. The
// symbols are a map's, with `d` for a den. Ice becomes floor outside a glacier. The middle of each side must be
// open.

pub const GLADE_LAYOUT: &str = "\
######%%...%%######
####%%.......%%####
##%%...........%%##
#%%..d......~~..%%#
#%..........~~d..%#
%.................%
...................
..........";

// A boss's room has no wall or pit near the ellipse that the boss roams in.

/// Thornmother is rooted in the middle. Stones shelter from her thorns, and her brood comes out of the ferns.
pub const THORN_BOWER: &str = "\
#####%%.....%%#####
###%%%.......%%%###
#%%d...........d%%#
#%....#.....#....%#
%.................%
...................
...#...........#...
..........";

/// Rimehorn charges across a frozen lake, which has grip only at its shore.
pub const FROZEN_LAKE: &str = "\
####...........####
##..d.._____..d..##
#...._________....#
....___________....
..._____________...
..._____________...
..._____________...
..._______";

/// The Regent's embers come back off the mirrors, and so does a shot that misses.
pub const THRONE_ROOM: &str = "\
####MM.......MM####
#~~.............~~#
#~..d.........d..~#
#.................#
#.................#
...................
...................
..........";

pub const GROVE_LAYOUT: &str = "\
#####%%.....%%#####
##%%%%.d.....%%%%##
#%%..%%.....%%..%%#
#%...%~~...~~%.d.%#
%..d..~.....~.....%
..........%........
.....%%.....%%.....
..........";

pub const MIRROR_HALL_LAYOUT: &str = "\
#MMMMM.......MMMMM#
M..d...........d..M
M.................M
M....M.......M....M
M........d........M
...................
......M............
..........";

pub const POWDER_STORE_LAYOUT: &str = "\
###.............###
#..d..O.....O..d..#
#.X.....XX......X.#
..XO...........OX..
......O..d..O......
...................
...X..........O....
.....O....";

pub const FIGHT_LAYOUTS: [&str; 9] = [
    // A meadow, with rocks to hide behind.
    "\
####...........####
##...............##
#..d...%%.....d...#
.......%%%.........
....##.......O.....
....##.............
...........___.%%..
..d.....__",
    // Two ponds, and a causeway between.
    "\
###%%.........%%###
#%...........d...%#
%....~~~~.........%
....~~~~~~.........
..d.~~~~~......%%..
.....~~~....d..%%..
...................
..........",
    // A ring of standing stones.
    "\
#####.........#####
###..d.......d..###
#......#...#......#
#.................#
....#....d....#....
.......__.__.......
......_______......
....O.___.",
    // A thicket to creep through.
    "\
##%%%%.......%%%%##
#%%%...d.......%%%#
%%%.....%%%%.....%%
%%..%%...%%%..d...%
%..%%%%...........%
....%%......#.%%...
..d...........%%%..
..........",
    // A ravine, with a ford at each end and one in the middle.
    "\
###.............###
#....d.......d....#
...................
..........~~~......
.........~~~~~~....
...X......~~~~~~...
...X..d............
..........",
    // An old camp, with powder left in it.
    "\
####...........####
#.....d..........##
#..XX.......O..d..#
...X........XX.....
...................
......O...d........
..............##...
......__..",
    // Broken walls, and lanes between them.
    "\
##...............##
#.d.............d.#
....####...###.....
....#..............
....#..d.....__....
............___#...
...............#...
.......O..",
    // An island in a moat.
    "\
#####%.......%#####
##%.....d.......%##
#...............d.#
%....~~~...~~~....%
....~~.......~~....
..d.~.........~....
.......%%..........
..........",
    // A quarry of boulders.
    "\
###.............###
#...d......##.....#
...........##..d...
..##...#...........
..##..........#....
........d..........
.....#.....___.....
.......___",
];
