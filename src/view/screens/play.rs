//! The game: the board on the left, the panel on the right.

use std::time::Duration;

use super::{pad, panel, panel_width, split};
use crate::model::{Kind, Move, Referee, Refusal, Setup, Snapshot};
use crate::view::animator::{Animator, Moment};
use crate::view::boards::{Guides, Stage, extent, look};
use crate::view::command::Command;
use crate::view::icons::Icon;
use crate::view::page::{Cut, Font, Page, SMALL, SMALLEST, Scroll, Tone};
use crate::view::picker::{Pick, Picker, Spot};
use crate::view::raster::{Area, Point};
use crate::view::scene::Control;

pub const COUNTDOWN: Duration = Duration::from_secs(5);
/// The room round the slab, where the coordinates stand.
const MARGIN: f32 = 30.0;

/// What the view keeps about the game on the board, all of it passing.
#[derive(Default)]
pub struct Table {
    pub animator: Animator,
    pub selected: Option<Spot>,
    pub cursor: Option<Spot>,
    /// The arrows have moved the cursor, so it may stand where nothing is legal.
    pub cursor_wanders: bool,
    /// Why the last click or key made no move.
    pub refusal: Option<Refusal>,
    /// The time left until the next game starts by itself.
    pub countdown: Option<Duration>,
}

/// Where a person's attention is on the board.
#[derive(Clone, Copy, Default)]
pub struct Attention {
    /// Under the pointer, or else under the visible cursor.
    pub spot: Option<Spot>,
    pub cursor: Option<Spot>,
    pub dragged_to: Option<Point>,
}

/// All that the parts of this screen read.
pub struct Play<'a> {
    pub referee: &'a Referee,
    pub table: &'a Table,
    pub attention: Attention,
    pub scroll: Scroll,
    /// The position as it is.
    pub snapshot: &'a Snapshot,
}

impl Play<'_> {
    pub(super) fn moment(&self) -> Option<Moment<'_>> {
        self.table.animator.moment()
    }

    /// The position as it is seen: while a move plays, its result must not show early.
    pub(super) fn shown(&self) -> &Snapshot {
        self.moment().map_or(self.snapshot, |moment| moment.shown)
    }

    pub(super) fn picker(&self) -> Picker<'_> {
        Picker { snapshot: self.snapshot, selected: self.table.selected }
    }

    /// The move that a click or Enter would make.
    pub(super) fn pointed_move(&self) -> Option<Move> {
        if let Pick::Play(made) = self.picker().pick(self.attention.spot?) {
            Some(made)
        } else {
            None
        }
    }
}

/// The window that suits a board, in logical units.
pub fn window_size(setup: Setup) -> (f32, f32) {
    let (across, down) = extent(setup);
    let longer = across.max(down);
    let step = (400.0 + 22.0 * longer) / longer * if across > 1.4 * down { 1.2 } else { 1.0 };
    let pad = if setup.kind() == Kind::Robots { pad::HEIGHT } else { 0.0 };
    let (width, height) = (across * step + 2.0 * MARGIN, down * step + 2.0 * MARGIN + pad);
    let width = width + panel_width(width + panel_width(0.0));
    (width.max(SMALLEST.0).round(), height.max(SMALLEST.1 + 40.0).round())
}

/// Where the board lies, and the robots' pad under it.
fn places(page: &Page, kind: Kind) -> (Area, Option<Area>) {
    let mut room = Area { width: page.area.width - panel_width(page.area.width), ..page.area };
    let pad = (kind == Kind::Robots).then(|| {
        room.cut_bottom((room.height / 60.0 - 8.0).clamp(0.0, 8.0), 0.0);
        room.cut_bottom(pad::HEIGHT, -8.0)
    });
    let mut slab = room.inset(MARGIN);
    // Nothing is written above the board or to its right.
    (slab.y, slab.width, slab.height) = (slab.y - 12.0, slab.width + 12.0, slab.height + 12.0);
    (slab, pad)
}

pub fn draw(page: &mut Page, play: &Play<'_>) {
    let (left, side) = split(page);
    let (slab, _) = places(page, play.snapshot.setup.kind());
    take_clicks(page.stage(slab, play.snapshot.setup), play);
    let start = page.scene.items.len();
    draw_board(page, play);
    page.scene.board = start..page.scene.items.len();
    if play.referee.is_paused() {
        pause(page, left);
    }
    panel::draw(page, side, play);
}

/// Draws the board, and the pad if it has one.
pub fn draw_board(page: &mut Page, play: &Play<'_>) {
    let Play { referee, snapshot, attention, .. } = *play;
    let (letters, language) = (page.length(SMALL), page.outlook.language);
    let (slab, pad) = places(page, snapshot.setup.kind());
    let mut stage = page.stage(slab, snapshot.setup);
    stage.coordinates(letters);
    if let Some(moment) = play.moment() {
        stage.ground(moment.shown);
        stage.act(moment);
    } else if referee.may_move().is_ok() {
        let guides = Guides {
            picker: play.picker(),
            preview: play
                .pointed_move()
                .and_then(|it| referee.preview(it).ok())
                .unwrap_or_default(),
            pointed: attention.spot,
            dragged_to: attention.dragged_to,
            hint: referee.hint(),
            analysis: referee.analysis(),
            language,
        };
        stage.guide(&guides, &referee.last_effects());
    } else {
        stage.picture(snapshot, &referee.last_effects());
    }
    if let Some(cursor) = attention.cursor {
        stage.cursor(cursor);
    }
    if let Some(area) = pad {
        pad::draw(page, area, play);
    }
}

fn take_clicks(stage: Stage<'_>, play: &Play<'_>) {
    let (mut spots, mut area) = (look(stage.kind).spots(play.snapshot), stage.clickable());
    if play.table.selected.is_some() {
        // A pebble can be pushed off the board, so the place beyond the edge takes a click too.
        let is_beyond =
            |spot: &Spot| matches!(*spot, Spot::Cell(cell) if !stage.board.contains(cell));
        for spot in play.picker().choices().map(|(spot, _)| spot).filter(is_beyond) {
            spots.push(spot);
            area = stage.slab.inset(-stage.step * 0.06);
        }
    }
    let takes_focus = !spots.is_empty();
    stage.scene.spots = spots.into_iter().map(|spot| (spot, stage.spot_centre(spot))).collect();
    stage.scene.controls.push(Control { area, command: Command::Board, takes_focus });
}

fn pause(page: &mut Page, area: Area) {
    page.veil(area);
    let card = area.middle(260.0, 168.0);
    page.floating_card(card, page.colors.line);
    let mut inner = card.inset(20.0);
    page.icon(inner.cut_top(32.0, 8.0), Icon::Pause, page.colors.accent);
    page.label(inner.cut_top(28.0, 0.0), "paused", Font::new(22.0, page.colors.text).centred());
    page.button(
        inner.cut_bottom(40.0, 0.0),
        page.worded(Command::Resume, "resume").tone(Tone::Primary),
    );
}
