"""What the searches of a tree share: boards, the stack and the queue, and the walk over them."""
