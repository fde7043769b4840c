"""Star maps: the sky page, its poster, the tracer, and the small plates that other pages show."""
