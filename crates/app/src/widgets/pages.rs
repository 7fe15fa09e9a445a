//! Shows a long list a page at a time, so that a frame costs the same however long the list is.

use std::ops::Range;

use text::tr;

use super::{Node, Stepper, Ui};

/// Adds a stepper to a row, if `count` items need more than one page. Returns the items that are on `page`.
pub fn page_stepper(ui: &mut Ui, id: &str, page: &mut usize, count: usize, on_a_page: usize) -> Range<usize> {
    let pages = count.div_ceil(on_a_page).max(1);
    *page = (*page).min(pages - 1);
    if pages > 1 {
        let stepper = Stepper::new(id, tr!("page-label")).cyclic().flex(325.0);
        let word = |page: &usize| tr!("page-number", page = page + 1, pages = pages);
        *page = stepper.show(ui, &Vec::from_iter(0..pages), *page, word);
    }
    *page * on_a_page..count.min((*page + 1) * on_a_page)
}

/// Like [`page_stepper`], in a row of its own.
pub fn page_of(ui: &mut Ui, id: &str, page: &mut usize, count: usize, on_a_page: usize) -> Range<usize> {
    if count <= on_a_page {
        return 0..count;
    }
    ui.group(Node::row(), |ui| page_stepper(ui, id, page, count, on_a_page))
}
