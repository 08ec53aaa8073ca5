kept = ["held by", "a wrapped handler"]
at_exit { puts kept.join(" ") }
