//! Shows a long list a page at a time, so that a frame costs the same however long the list is.

use std::ops::Range;

use text::tr;

use super::{Node, Stepper, Ui};

/// Adds a stepper to a row, if `count` items need more than one page. Returns the items that are on `page`.
pub fn page_stepper(ui: &mut Ui, page: &mut usize, count: usize, on_a_page: usize) -> Range<usize> {
    let pages = Vec::from_iter(0..count.div_ceil(on_a_page).max(1));
    *page = (*page).min(pages.len() - 1);
    if pages.len() > 1 {
        let stepper = Stepper::new("page", tr!("page-label")).flex(325.0);
        *page =
            stepper.show(ui, &pages, *page, |page| tr!("page-number", page = page + 1, pages = pages.len()));
    }
    *page * on_a_page..count.min((*page + 1) * on_a_page)
}

/// Like [`page_stepper`], in a row of its own.
pub fn page_of(ui: &mut Ui, page: &mut usize, count: usize, on_a_page: usize) -> Range<usize> {
    if count <= on_a_page {
        return 0..count;
    }
    ui.group(Node::row(), |ui| page_stepper(ui, page, count, on_a_page))
}
