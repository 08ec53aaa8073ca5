# at_exit returns the very Proc that it was given.
# rules: handler.at-exit
# requires: at_exit
block = proc {}
p at_exit(&block).equal?(block)
