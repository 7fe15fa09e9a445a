//! Rows of whole numbers, packed so that what changes slowly costs next to nothing.

/// A row's first number says which thing the row is about, and its second is the tick within the block.
pub type Table<const N: usize> = Vec<[i32; N]>;

/// Sorts each thing's rows together, and lists the numbers column by column, each as its difference from the number
/// before.
pub fn pack<const N: usize>(rows: Table<N>) -> Vec<i32> {
    pack_rows(rows.as_flattened(), N)
}

/// This is not generic, since each copy of a sort adds a kilobyte to the page.
fn pack_rows(cells: &[i32], width: usize) -> Vec<i32> {
    let mut rows = Vec::from_iter(cells.chunks(width));
    rows.sort_by_key(|row| (row[0], row[1]));
    let (numbers, mut last) = ((0..width).flat_map(|column| rows.iter().map(move |row| row[column])), 0);
    numbers.map(|number| number.wrapping_sub(std::mem::replace(&mut last, number))).collect()
}

pub fn unpack<const N: usize>(differences: &[i32]) -> Table<N> {
    let (mut rows, mut number) = (vec![[0; N]; differences.len() / N], 0i32);
    let count = rows.len();
    for (index, difference) in differences.iter().enumerate().take(count * N) {
        number = number.wrapping_add(*difference);
        rows[index % count][index / count] = number;
    }
    rows
}
