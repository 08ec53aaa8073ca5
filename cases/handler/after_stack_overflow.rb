# A handler has a usable stack after the main program overflowed it.
# rules: handler.runs-at-end
# requires: at_exit
def descend(depth) = depth == 0 ? :bottom : descend(depth - 1)
at_exit { p $!.class, descend(200) }
descend(-1)
