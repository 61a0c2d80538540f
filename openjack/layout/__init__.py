"""Where everything goes: a size in, rectangles out, with no window needed."""
