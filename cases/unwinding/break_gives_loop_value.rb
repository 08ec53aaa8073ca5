# A loop's value is break's argument, or nil when its condition ends it.
# rules: unwinding.break
p(while true do break 1, 2 end)
p(until true do end)
p(for n in [1, 2] do break n end)
