# Handlers do not nest: there can be more of them than the stack has room for frames.
# rules: handler.once-per-registration
# requires: at_exit
# timing: gc
runs = 0
at_exit { p runs }
count = proc { runs += 1 }
30_000.times { at_exit(&count) }
