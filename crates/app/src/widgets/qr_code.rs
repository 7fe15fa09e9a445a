//! A QR code, for a phone to read off the screen.

use macroquad::math::Rect;
use qrcodegen::{QrCode, QrCodeEcc};
use render::{Paint, theme};
use ui::Role;

use super::{Node, Styled};

/// A scanner needs this many light modules on each side.
const MARGIN: i32 = 3;

/// Returns `None` if `content` is too long for any QR code.
pub fn encode(content: &str) -> Option<QrCode> {
    QrCode::encode_binary(content.as_bytes(), QrCodeEcc::Low).ok()
}

/// `side` is in units.
pub fn picture(code: QrCode, label: &str, side: f32) -> Node {
    Node::column().role(Role::Image).label(label).width(side).height(side).picture(move |canvas, rect| {
        canvas.fill(rect, theme::WHITE);
        let module = rect.w / (code.size() + 2 * MARGIN) as f32;
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
                let [left, top] = [x, y].map(|index| (index + MARGIN) as f32 * module);
                canvas.fill(Rect::new(rect.x + left, rect.y + top, module, module), Paint::hex(0x000000));
            }
        }
    })
}
