"""What a seat knows goes in; a move or a remark comes out."""
